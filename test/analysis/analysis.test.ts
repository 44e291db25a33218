import { describe, expect, test } from "vitest";
import { analysePosition } from "../../core/analysis/analysis";
import { placesIn, seeded, smallPosition } from "../solver/boards";
import { bruteChances, everyLayout } from "../solver/brute-force";
import { HARD_POSITIONS } from "../solver/hard-positions";

const analyse = (mines, ...board) => analysePosition({ mines, board });
const placeOf = ({ move }) => [move.row, move.column];

describe("the reason for a safe cell", () => {
  test.each([
    ["single", 1, ["0C", "CC", "CC"], [0, 1], [[0, 0]]],
    [
      "overlap",
      2,
      ["CCCC", "11CC"],
      [0, 2],
      [
        [1, 0],
        [1, 1],
      ],
    ],
    ["mine_count", 1, ["1CC", "CCC"], [0, 2], [[0, 0]]],
  ])("%s", (reason, mines, board, place, because) => {
    const analysis = analysePosition({ mines, board });
    expect(analysis).toMatchObject({ reason, because, mineProbability: 0 });
    expect(placeOf(analysis)).toEqual(place);
  });
});

describe("the move", () => {
  test("is null when only mines are left", () => {
    expect(analyse(2, "C2F")).toEqual({
      exact: true,
      probabilities: [[1, null, 1]],
      move: null,
      mineProbability: null,
      reason: null,
      because: [],
      steps: [],
    });
  });

  test.each([
    [9, 9, 10],
    [16, 30, 99],
    [100, 100, 2000],
  ])("on a covered %i×%i board is a guess in a corner", (height, width, mines) => {
    const analysis = analysePosition({ mines, board: Array(height).fill("C".repeat(width)) });
    expect(analysis).toMatchObject({ exact: true, reason: "guess", because: [] });
    expect(placeOf(analysis)).toEqual([0, 0]);
    expect(analysis.mineProbability).toBeCloseTo(mines / height / width, 12);
  });

  test("before a protected first open runs no risk", () => {
    const ask = (...board) => analysePosition({ mines: 2, board, protectedFirstOpen: true });
    expect(ask("CCC", "CCF")).toMatchObject({
      probabilities: [
        [0, 0, 0],
        [0, 0, 0],
      ],
      mineProbability: 0,
      steps: [],
    });
    expect(ask("1CC", "CCC")).toEqual(analyse(2, "1CC", "CCC"));
  });

  test.each([
    ["a safe cell", 1, ["0F", "F?", "CC"], [1, 1]],
    ["a safe cell with a longer proof", 1, ["0F1CC", "FFCCC"], [0, 4]],
    ["a coin toss", 1, ["F1C"], [0, 2]],
    ["a coin toss, the other way round", 1, ["C1F"], [0, 0]],
    ["an endgame", 1, ["FCC"], [0, 2]],
    ["a corner", 10, ["FCCCCCCCF", ...Array(7).fill("CCCCCCCCC"), "FCCCCCCCC"], [8, 8]],
  ])("among equals is unflagged: %s", (_, mines, board, place) => {
    expect(placeOf(analysePosition({ mines, board }))).toEqual(place);
  });

  test("is a flagged cell where that alone is safe", () => {
    expect(analyse(1, "0FC")).toMatchObject({ move: { row: 0, column: 1 }, mineProbability: 0 });
  });

  test("is safe whenever a cell is, and states its own risk", () => {
    const below = seeded(8);
    for (let round = 0; round < 300; round++) {
      const visible = smallPosition(below);
      const chances = bruteChances(visible);
      const least = Math.min(...chances.flat().filter((chance) => chance !== null));
      const { move, mineProbability, reason } = analysePosition(visible);
      expect(move === null).toBe(least === 1);
      if (move === null) continue;
      expect(mineProbability).toBeCloseTo(chances[move.row][move.column], 9);
      expect(reason === "guess").toBe(least > 0);
      expect(mineProbability === 0).toBe(least === 0);
    }
  });
});

describe("an impossible position", () => {
  test.each([
    ["a number with too few cells", 3, ["3C", "C1"]],
    ["a number with no cells", 1, ["10", "00", "CC"]],
    ["numbers that disagree", 2, ["CC", "12"]],
    ["too few mines", 1, ["C2C"]],
    ["too many mines", 3, ["C1CC"]],
    ["more mines than cells", 5, ["CC"]],
    ["an odd ring of coin tosses", 2, ["C1C", "101", "C1C"]],
  ])("is refused: %s", (_, mines, board) => {
    expect(everyLayout({ mines, board })).toEqual([]);
    expect(analysePosition({ mines, board })).toBeNull();
  });
});

describe("a hard position", () => {
  test.each(Object.keys(HARD_POSITIONS))("is answered, and claims no false proof: %s", (name) => {
    const { layout, ...visible } = HARD_POSITIONS[name]();
    const { probabilities, move, mineProbability, steps } = analysePosition(visible);
    expect(steps.length > 0).toBe(mineProbability === 0);
    const wrong = placesIn(layout).filter(([row, column]) => {
      const chance = probabilities[row][column];
      if (visible.board[row][column] !== "C") return chance !== null;
      return layout[row][column] === "*"
        ? !(chance > 0 && chance <= 1)
        : !(chance >= 0 && chance < 1);
    });
    expect(wrong).toEqual([]);
    expect(mineProbability).toBe(probabilities[move.row][move.column]);
    const total = probabilities.flat().reduce((sum, chance) => sum + chance, 0);
    expect(Math.abs(total - visible.mines)).toBeLessThan(5);
  });

  test("says that it is not exact, and leaves the next one exact", () => {
    expect(analysePosition(HARD_POSITIONS["a lattice of lone numbers"]()).exact).toBe(false);
    expect(analyse(1, "C1C")).toMatchObject({ exact: true, probabilities: [[0.5, null, 0.5]] });
  });
});
