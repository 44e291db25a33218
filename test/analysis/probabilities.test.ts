import { describe, expect, test } from "vitest";
import { analysePosition } from "../../core/analysis/analysis";
import { mineChances } from "../../core/analysis/mine-chances";
import fixtures from "../fixtures/probabilities.json";
import {
  neighbours,
  placesIn,
  randomLayout,
  seeded,
  smallPosition,
  viewOf,
} from "../solver/boards";
import { bruteChances, everyLayout } from "../solver/brute-force";

/** Close everywhere, and exactly equal where it is a proof or an open cell. */
function mismatches(actual, expected) {
  const isPlain = (chance) => chance === null || chance === 0 || chance === 1;
  return placesIn(expected).filter(([row, column]) => {
    const [one, other] = [actual[row][column], expected[row][column]];
    return isPlain(one) || isPlain(other) ? one !== other : !(Math.abs(one - other) < 1e-9);
  });
}

describe("probabilities", () => {
  test.each(fixtures.map((fixture, index) => [index, fixture]))("fixture %i", (_, fixture) => {
    const analysis = analysePosition({ mines: fixture.mines, board: fixture.rows });
    expect(analysis.exact).toBe(true);
    expect(mismatches(analysis.probabilities, fixture.probabilities)).toEqual([]);
  });

  test("agree with brute force, also on which positions are impossible", () => {
    const below = seeded(1);
    let impossible = 0;
    for (let round = 0; round < 900; round++) {
      const visible = smallPosition(below);
      if (round % 3 === 1) visible.mines += below(5) - 2;
      if (round % 3 === 2) visible.board[0] = visible.board[0].replace(/\d/, String(below(4)));
      const expected = bruteChances(visible);
      const analysis = analysePosition(visible);
      const label = JSON.stringify(visible);
      expect(analysis === null, label).toBe(expected === null);
      if (expected === null) impossible++;
      else expect(mismatches(analysis.probabilities, expected), label).toEqual([]);
    }
    expect(impossible).toBeGreaterThan(120);
  });

  test("add up to the mines on a board whose layouts overflow a double", () => {
    const layout = randomLayout({ height: 100, width: 100, mines: 2000 }, seeded(2));
    const below = seeded(3);
    const { exact, probabilities } = analysePosition(viewOf(layout, () => below(100) < 7));
    expect(exact).toBe(true);
    expect(probabilities.flat().reduce((sum, chance) => sum + chance, 0)).toBeCloseTo(2000, 6);
  });
});

describe("the chances for a duel", () => {
  test("take a found mine as certain", () => {
    const below = seeded(4);
    for (let round = 0; round < 200; round++) {
      const visible = smallPosition(below);
      const layouts = everyLayout(visible);
      const [row, column] = placesIn(layouts[0]).find(([r, c]) => layouts[0][r][c] === "*");
      const left = layouts.filter((layout) => layout[row][column] === "*");
      const board = visible.board.with(row, [...visible.board[row]].with(column, "F").join(""));
      const expected = board.map((symbols, r) =>
        [...symbols].map((symbol, c) =>
          symbol === "C"
            ? left.filter((layout) => layout[r][c] === "*").length / left.length
            : null,
        ),
      );
      expect(mismatches(mineChances({ mines: visible.mines, board }), expected)).toEqual([]);
    }
  });

  test("never round a tiny chance into a proof", () => {
    // Walled in by found mines, each number has two cells and one mine, so the comb has just two
    // layouts: 25 mines at `a`, or 75 at `b`. The second leaves the rest of the board no mine.
    const comb = ["FFFF", "bFFF", "#FFF", "a#b#", "#FFF", "bFFF", "FFFF"].map((tooth) =>
      tooth.repeat(25).replace(/#$/, "F"),
    );
    const numberAt = (row, column) =>
      1 + neighbours(comb, row, column).filter(([r, c]) => comb[r][c] === "F").length;
    const board = comb
      .map((symbols, row) => symbols.replace(/#/g, (_, column) => numberAt(row, column)))
      .map((symbols) => symbols.replace(/[ab]/g, "C"))
      .concat(Array(93).fill("C".repeat(100)));
    const chances = mineChances({ mines: board.join("").split("F").length - 1 + 75, board });
    const [a, b] = [chances[3][0], chances[1][0]];
    expect([a < 1, a > 1 - 1e-15, b > 0, b < 1e-30]).toEqual([true, true, true, true]);
  });

  test("refuse a board that no layout fits", () => {
    expect(() => mineChances({ mines: 1, board: ["0F"] })).toThrow("No layout of 1 mines");
  });
});
