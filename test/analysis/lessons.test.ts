import { describe, expect, test } from "vitest";
import { easiestProof, judgeAnswer } from "../../core/analysis/lessons/answers";
import { LESSON_IDS } from "../../core/analysis/lessons/course";
import { exampleOf } from "../../core/analysis/lessons/examples";
import { makePuzzle } from "../../core/analysis/lessons/make-puzzle";
import { lessonsOfMoves, puzzlesOfMistakes } from "../../core/analysis/lessons/played-moves";
import { isPuzzle, withFlagsFound } from "../../core/analysis/lessons/puzzle";
import { FIRST_RATING, lessonFor, ratingAfter } from "../../core/analysis/lessons/strength";
import { reviewMoves } from "../../core/analysis/review";
import { Game, neighbours, placesIn, seeded } from "../solver/boards";
import { expertLayout, playByHints } from "../solver/bot";
import { closureOf, faultsOf, Knowledge } from "../solver/proof-checker";

const SHAPES = { holes: "hole", corners: "corner", pairs: null };
const PAIRS = ["1-1", "1-2", "1-2-1", "1-2-2-1", "reduction", "holes", "pairs"];

const placesOfSymbol = ({ board }, symbol) =>
  placesIn(board).filter(([r, c]) => board[r][c] === symbol);
const hasSafe = (facts) => [...facts.values()].includes(0);

function isForced(puzzle, place, value, usesTotal = true) {
  const known = new Knowledge(puzzle);
  return known.forces({ numbers: known.numbers(), usesTotal }, place, value);
}

/** The run of numbers that a shape is named for stands on the board, along a row or a column. */
function showsRun({ board }, name) {
  const columns = [...board[0]].map((_, column) => board.map((row) => row[column]).join(""));
  const digits = name.split("-");
  const runs = [digits.join(""), digits.toReversed().join("")];
  return [...board, ...columns].some((line) => runs.some((run) => line.includes(run)));
}

describe.each(LESSON_IDS)("the lesson %s", (lesson) => {
  const random = seeded(3);
  const puzzles = Array.from({ length: 4 }, () => makePuzzle(lesson, random));
  const { puzzle: example, steps } = exampleOf(lesson);

  test("shows its idea by sound steps", () => {
    const known = new Knowledge(withFlagsFound(example));
    for (const step of steps) {
      expect(step.mines.length + step.safe.length).toBeGreaterThan(0);
      expect(known.take(step)).toBe(0);
    }
    expect(steps.length > 0).toBe(["open", "flag"].includes(example.task));
    if (lesson in SHAPES) expect(steps[0].pattern).toBe(SHAPES[lesson]);
    if (lesson.startsWith("1-")) expect(steps[0].pattern).toBe(lesson);
  });

  test("gives only flags that the numbers prove", () => {
    for (const puzzle of [example, ...puzzles]) {
      expect(isPuzzle(puzzle)).toBe(true);
      expect(placesOfSymbol(puzzle, "F").filter((flag) => !isForced(puzzle, flag, 1))).toEqual([]);
    }
  });

  test("has puzzles that no easier idea solves", () => {
    for (const puzzle of puzzles) {
      const covered = placesOfSymbol(puzzle, "C");
      const label = puzzle.board.join("/");
      if (lesson === "mines") expect([...closureOf(puzzle, 1).values()], label).toContain(1);
      else expect(hasSafe(closureOf(puzzle, 1)), label).toBe(lesson === "safe");
      if (PAIRS.includes(lesson)) expect(hasSafe(closureOf(puzzle, 2)), label).toBe(true);
      if (lesson.startsWith("1-")) expect(showsRun(puzzle, lesson), label).toBe(true);
      if (lesson === "chains") expect(hasSafe(closureOf(puzzle, 2)), label).toBe(false);
      const isSafe = (usesTotal) => covered.some((at) => isForced(puzzle, at, 0, usesTotal));
      if (lesson === "counting")
        expect([isSafe(false), isSafe(true)], label).toEqual([false, true]);
      if (puzzle.task === "toss" || puzzle.task === "guess")
        expect(isSafe(true), label).toBe(false);
    }
  });

  test("accepts every right answer, and shows why each other is wrong", () => {
    for (const puzzle of puzzles.slice(0, 2)) {
      const wanted = Number(puzzle.task === "flag");
      const found = withFlagsFound(puzzle);
      const answers = placesOfSymbol(puzzle, "C").map((at) => ({ at, ...judgeAnswer(puzzle, at) }));
      const right = answers.filter(({ isRight }) => isRight);
      expect(right.length).toBeGreaterThan(0);
      expect(right.length).toBeLessThan(answers.length / 2);
      for (const { at, isRight, kind, steps, isMine, mines, risk } of answers) {
        if (kind !== "odds") expect(isRight).toBe(isForced(puzzle, at, wanted));
        if (kind === "proof") expect(faultsOf(found, steps, at, +isMine)).toEqual([]);
        if (kind === "layout") expectRefutes(found, mines, at, wanted);
        if (puzzle.task === "toss") expect(isRight).toBe(Math.abs(risk - 0.5) < 1e-9);
        if (puzzle.task === "guess")
          expect(isRight).toBe(answers.every((each) => each.risk > risk - 0.05));
      }
    }
  });
});

/** The mines make the answer wrong, and meet every number beside it. */
function expectRefutes({ board }, mines, answer, wanted) {
  const isLaid = (place) => mines.some((mine) => `${mine}` === `${place}`);
  expect(Number(isLaid(answer))).toBe(1 - wanted);
  for (const [row, column] of [answer, ...mines].flatMap((at) => neighbours(board, ...at))) {
    if (!/\d/.test(board[row][column])) continue;
    const around = neighbours(board, row, column);
    const count = around.filter(([r, c]) => board[r][c] === "X" || isLaid([r, c])).length;
    expect(count).toBe(Number(board[row][column]));
  }
}

test("a stored puzzle that is damaged is not one", () => {
  const { puzzle } = exampleOf("1-1");
  const damages = [
    { lesson: "x" },
    { task: 1 },
    { mines: -1 },
    { board: ["1C", "C"] },
    { board: ["8C"] },
  ];
  for (const damage of damages) expect(isPuzzle({ ...puzzle, ...damage })).toBe(false);
  expect(isPuzzle(null)).toBe(false);
});

test("puzzles follow the player's strength", () => {
  const random = seeded(1);
  const lastLessons = (solves) => {
    let rating = FIRST_RATING;
    const lessons = [];
    for (let round = 0; round < 60; round++) {
      lessons.push(lessonFor(rating, random, lessons.at(-1)));
      rating = ratingAfter(rating, lessons.at(-1), solves(lessons.at(-1)));
    }
    expect(lessons.filter((lesson, at) => lesson === lessons[at - 1])).toEqual([]);
    return new Set(lessons.slice(-20));
  };
  expect(lastLessons(() => true)).toEqual(new Set(["corners", "chains", "counting", "guessing"]));
  expect(lastLessons(() => false)).toEqual(new Set(["mines", "safe", "1-1", "1-2"]));
  expect(lastLessons((lesson) => LESSON_IDS.indexOf(lesson) < 6)).toContain("reduction");
});

describe("a played game", () => {
  function played(layout, ...places) {
    const game = new Game(layout);
    for (const place of places) game.open(...place);
    return game;
  }
  const mistakesOf = ({ size, moves }) => puzzlesOfMistakes(size, moves, reviewMoves(size, moves));
  const WALL = ["*...*.", ".*.**.", "......", "......"];

  test.each([
    ["1-2", WALL, [3, 0], [1, 0]],
    ["1-1", WALL, [3, 0], [1, 2]],
    ["safe", ["..*..*"], [0, 0], [0, 3], [0, 4]],
    ["mines", ["..*..*"], [0, 0], [0, 2]],
    ["counting", ["..*.."], [0, 0], [0, 4]],
    ["coin-toss", ["*.", "..", "..", ".."], [3, 0], [0, 1]],
    ["guessing", ["..*...*."], [0, 0], [0, 4]],
  ])("tells a move that needed %s", (lesson, layout, ...places) => {
    const { size, moves } = played(layout, ...places);
    expect(lessonsOfMoves(size, moves).at(-1)).toEqual({ version: places.length, lesson });
  });

  test("of Expert size has a lesson for every move but the first", () => {
    const { size, moves } = playByHints(expertLayout(4));
    const lessons = lessonsOfMoves(size, moves).map(({ lesson }) => lesson);
    expect(lessons.length).toBe(moves.length - 1);
    expect(lessons.filter((lesson) => !LESSON_IDS.includes(lesson))).toEqual([]);
  });

  test("gives a needless guess back as the position before it, without unproved flags", () => {
    const game = played(WALL, [3, 0], [0, 5]);
    const flag = (row, column) => ({
      version: 9,
      action: "flag",
      row,
      column,
      cells: [[row, column, "F"]],
    });
    game.moves.splice(1, 0, flag(1, 1), flag(1, 2));
    const [puzzle, ...others] = mistakesOf(game);
    expect(others).toEqual([]);
    expect(puzzle).toMatchObject({
      task: "open",
      board: ["CCCCCC", "CFCCCC", "112221", "000000"],
      played: [0, 5],
    });
  });

  test("asks for the mine after a blunder where no cell was safe", () => {
    const [puzzle] = mistakesOf(played(["..*..*"], [0, 0], [0, 2]));
    expect(puzzle).toMatchObject({ lesson: "mines", task: "flag", board: ["01CCCC"] });
    expect(easiestProof(puzzle)).toMatchObject([{ mines: [[0, 2]] }]);
  });

  test("holds no forced guess against the player", () => {
    expect(mistakesOf(played(["*.", "..", "..", ".."], [3, 0], [0, 0]))).toEqual([]);
  });
});
