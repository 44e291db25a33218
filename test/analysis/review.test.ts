import { describe, expect, test } from "vitest";
import { reviewMoves } from "../../core/analysis/review";
import { Game, numberAt, placesIn, randomLayout, seeded } from "../solver/boards";
import { bruteChances, everyLayout } from "../solver/brute-force";
import { LONG_GAMES } from "../solver/hard-positions";

const move = (version, action, row, column, ...cells) => ({ version, action, row, column, cells });

/** Whether, whatever the layout, no number that could come first would settle a cell. */
function isNeverSettled(visible, [row, column]) {
  const layouts = everyLayout(visible);
  const shown = (layout, [r, c]) => (layout[r][c] === "*" ? "*" : numberAt(layout, r, c));
  const staysInDoubt = (some) => {
    if (some.every((layout) => layout[row][column] === some[0][row][column])) return false;
    const telling = placesIn(visible.board).find((place) => {
      const seen = new Set(some.map((layout) => shown(layout, place)));
      return seen.size > 1 && !seen.has("*");
    });
    if (!telling) return true;
    const outcomes = [...new Set(some.map((layout) => shown(layout, telling)))];
    return outcomes.every((n) => staysInDoubt(some.filter((each) => shown(each, telling) === n)));
  };
  return staysInDoubt(layouts);
}

function expectedVerdict(visible, chances, [row, column]) {
  if (chances[row][column] === 0) return "safe";
  if (chances[row][column] === 1) return "blunder";
  if (!chances.flat().includes(0)) return "forced_guess";
  return isNeverSettled(visible, [row, column])
    ? expect.stringMatching(/guess$/)
    : "needless_guess";
}

function verdictsOf(layout, ...places) {
  const game = new Game(layout);
  for (const place of places) game.open(...place);
  return reviewMoves(game.size, game.moves).map(({ verdict }) => verdict);
}

describe("a review", () => {
  test("agrees with brute force on every move of small games", () => {
    const below = seeded(1);
    const seen = new Set();
    for (let round = 0; round < 200; round++) {
      const game = new Game(randomLayout({ height: 3, width: 5, mines: 2 + below(3) }, below));
      const expected = [];
      // With a life to spare, so that play goes on after a hit.
      while (game.safeLeft > 0 && game.visible.board.join().split("X").length <= 2) {
        const [row, column] = [below(3), below(5)];
        const isSpared = game.layout[row][column] === "*" && below(3) > 0;
        if (game.shown[row][column] !== "C" || isSpared) continue;
        const version = expected.length + 1;
        const chances = version > 1 && bruteChances(game.visible);
        const verdict = chances ? expectedVerdict(game.visible, chances, [row, column]) : "first";
        const mineProbability = chances ? expect.closeTo(chances[row][column], 9) : null;
        expected.push({ version, verdict, mineProbability });
        game.open(row, column);
      }
      const review = reviewMoves(game.size, game.moves);
      expect(review, game.layout.join("/")).toEqual(expected);
      for (const { verdict } of review) seen.add(verdict);
    }
    expect(seen.size).toBe(5);
  });

  test("calls a coin toss forced, although a safe cell waits elsewhere", () => {
    const layout = ["*.......", "........", "**......", ".......*", "........"];
    expect(verdictsOf(layout, [0, 4], [1, 0])).toEqual(["first", "forced_guess"]);
    expect(verdictsOf(layout, [0, 4], [0, 0])).toEqual(["first", "forced_guess"]);
  });

  test("calls a guess forced among three cells that found mines wall in", () => {
    const walls = [
      [0, 2],
      [1, 2],
      [2, 0],
      [2, 1],
      [2, 2],
    ];
    const layout = ["..*..*", "*.*...", "***...", "......", ".....*"];
    const opens = [
      [0, 0],
      [4, 0],
      [0, 3],
    ];
    expect(verdictsOf(layout, ...opens, ...walls, [0, 1]).at(-1)).toBe("forced_guess");
    expect(verdictsOf(layout, ...opens, [0, 1]).at(-1)).toBe("needless_guess");
  });

  test("calls a guess forced also where a chord made it", () => {
    const game = new Game(["*.", "..", "..", ".."]);
    game.open(3, 0);
    const moves = [
      ...game.moves,
      move(2, "flag", 0, 1, [0, 1, "F"]),
      move(3, "chord", 1, 0, [0, 0, "X"]),
    ];
    const last = reviewMoves({ height: 4, width: 2, mines: 1 }, moves).at(-1);
    expect(last).toEqual({ version: 3, verdict: "forced_guess", mineProbability: 0.5 });
  });

  test("skips marks, trusts no flag, and judges a chord by its riskiest cell", () => {
    const moves = [
      move(1, "flag", 1, 1, [1, 1, "F"]),
      move(2, "open", 0, 0, [0, 0, "1"]),
      move(3, "chord", 0, 0, [0, 1, "1"], [1, 0, "X"]),
    ];
    expect(reviewMoves({ height: 2, width: 3, mines: 2 }, moves)).toEqual([
      { version: 2, verdict: "first", mineProbability: null },
      { version: 3, verdict: "forced_guess", mineProbability: expect.closeTo(1 / 3, 9) },
    ]);
  });

  test("does not hold what spreads from a chord against it", () => {
    const moves = [
      move(1, "open", 0, 1, [0, 1, "0"], [0, 0, "0"], [0, 2, "1"]),
      move(2, "open", 0, 4, [0, 4, "1"]),
      move(3, "flag", 0, 3, [0, 3, "F"]),
      move(4, "chord", 0, 4, [0, 5, "0"], [0, 6, "0"], [0, 7, "1"]),
    ];
    const last = reviewMoves({ height: 1, width: 10, mines: 2 }, moves).at(-1);
    expect(last).toEqual({ version: 4, verdict: "safe", mineProbability: 0 });
  });

  test("of no moves is empty", () => {
    expect(reviewMoves({ height: 9, width: 9, mines: 10 }, [])).toEqual([]);
  });

  test("of 5,000 hard moves leaves some unknown, but never the wrong way round", () => {
    const { size, moves } = LONG_GAMES["a lattice first"]();
    const review = reviewMoves(size, moves);
    expect(review.map(({ version }) => version)).toEqual(moves.map(({ version }) => version));
    const unknown = review.filter(({ verdict }) => verdict === "unknown");
    expect(new Set(unknown.map(({ mineProbability }) => mineProbability))).toEqual(new Set([null]));
    expect(review.slice(0, -1).filter(({ verdict }) => verdict === "blunder")).toEqual([]);
  });

  test("still judges the last move when the earlier ones have spent the budget", () => {
    const game = new Game(randomLayout({ height: 100, width: 100, mines: 4000 }, seeded(3)));
    const chains = placesIn(game.layout).filter(([row, column]) => (row % 3) + (column % 2) === 0);
    const isMine = ([row, column]) => game.layout[row][column] === "*";
    for (const place of chains) if (!isMine(place)) game.open(...place);
    game.open(...chains.findLast(isMine));
    const review = reviewMoves(game.size, game.moves);
    expect(review.at(-2).verdict).toBe("unknown");
    expect(review.at(-1).verdict).toMatch(/guess$/);
  });
});
