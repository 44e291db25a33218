import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { noGuessLayout } from "../../core/analysis/no-guess";
import { minesIn, numberAt, placesOf, seeded, threeBV } from "../solver/boards";
import { everyLayout } from "../solver/brute-force";
import { logicFinishes } from "../solver/simple-solver";

const anyCell = ({ height, width }, below) => ({ row: below(height), column: below(width) });
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function boards(count, size, start) {
  const below = seeded(count);
  return Array.from({ length: count }, () => noGuessLayout(size, start, below));
}

describe("a no-guess board", () => {
  test.each([
    [9, 9, 10, 100],
    [9, 9, 35, 40],
    [16, 16, 40, 40],
    [16, 30, 99, 40],
    [16, 30, 170, 40],
    [30, 30, 240, 10],
    [100, 100, 1, 1],
    [100, 100, 2000, 2],
    [100, 100, 2500, 1],
    [1, 100, 10, 10],
    [100, 3, 50, 10],
    [5, 5, 16, 10],
    [16, 16, 130, 20],
    [16, 30, 240, 20],
    [16, 30, 300, 20],
    [16, 30, 470, 20],
    [100, 3, 150, 10],
    [2, 100, 100, 5],
    [100, 100, 8000, 1],
  ])("%i×%i with %i mines opens, and a separate solver finishes it", (height, width, mines, n) => {
    const size = { height, width, mines };
    const below = seeded(mines);
    for (let round = 0; round < n; round++) {
      const start = anyCell(size, below);
      const layout = noGuessLayout(size, start, below);
      expect(layout.map((row) => row.length)).toEqual(Array(height).fill(width));
      expect(minesIn(layout)).toBe(mines);
      expect(numberAt(layout, start.row, start.column)).toBe(0);
      expect(logicFinishes(layout, start), JSON.stringify({ layout, start })).toBe(true);
    }
  });

  test.each([
    [9, 9, [50, 60, 71]],
    [3, 7, [4, 5, 6, 7, 8, 9, 10, 11, 12]],
    [5, 5, [6, 8, 10, 12, 13, 14, 15, 16]],
  ])("%i×%i with %j mines is made from every first cell", (height, width, counts) => {
    const below = seeded(height);
    for (const mines of counts) {
      for (const [row, column] of placesOf({ height, width })) {
        const layout = noGuessLayout({ height, width, mines }, { row, column }, below);
        expect([minesIn(layout), numberAt(layout, row, column)]).toEqual([mines, 0]);
        expect(logicFinishes(layout, { row, column }), JSON.stringify(layout)).toBe(true);
      }
    }
  });

  test.each([
    [1, 2, 1],
    [2, 2, 3],
    [3, 3, 8],
    [100, 100, 9999],
  ])("%i×%i with %i mines leaves the start alone", (height, width, mines) => {
    const layout = noGuessLayout({ height, width, mines }, { row: 0, column: 1 }, seeded(1));
    expect(layout.join("")).toBe("*.".padEnd(height * width, "*"));
  });

  test.each([
    [2, 2, 1],
    [3, 3, 4],
    [100, 100, 9995],
  ])("%i×%i with %i mines cannot exist, and is refused", (height, width, mines) => {
    expect(noGuessLayout({ height, width, mines }, { row: 1, column: 1 }, seeded(1))).toBeNull();
  });

  test("is the same for the same random numbers", () => {
    const make = () => boards(3, { height: 16, width: 30, mines: 170 }, { row: 3, column: 4 });
    expect(make()).toEqual(make());
  });

  test.each([
    [9, 9, 10, "8163dbf76640"],
    [16, 16, 40, "601067dc5e24"],
    [16, 30, 99, "cd2cecc864c5"],
    [16, 30, 170, "16ced4ce1ce9"],
  ])("of %i×%i with %i mines stays what its seed has always given", (height, width, mines, sum) => {
    const layouts = boards(20, { height, width, mines }, { row: 3, column: 4 });
    expect(createHash("sha256").update(layouts.join()).digest("hex").slice(0, 12)).toBe(sum);
  });

  test("is drawn evenly from all that exist", () => {
    const start = { row: 0, column: 0 };
    const possible = everyLayout({ mines: 3, board: ["0CCC", "CCCC", "CCCC"] })
      .filter((layout) => logicFinishes(layout, start))
      .map(String);
    const drawn = boards(200 * possible.length, { height: 3, width: 4, mines: 3 }, start).map(
      String,
    );
    expect(new Set(drawn)).toEqual(new Set(possible));
    for (const layout of possible) {
      expect(Math.abs(drawn.filter((each) => each === layout).length - 200)).toBeLessThan(60);
    }
  });

  test("is as hard as an unbiased Expert board", () => {
    const expert = boards(400, { height: 16, width: 30, mines: 99 }, { row: 8, column: 15 });
    expect(Math.abs(mean(expert.map(threeBV)) - 172.5)).toBeLessThan(3.5);
  });

  test.each([
    [16, 30, 170, 150],
    [100, 100, 2000, 10],
  ])("%i×%i with %i mines is no denser far from the start", (height, width, mines, count) => {
    const size = { height, width, mines };
    const layouts = boards(count, size, { row: 0, column: 0 });
    const far = placesOf(size).filter(([r, c]) => r >= 0.75 * height && c >= 0.75 * width);
    const density = mean(layouts.flatMap((layout) => far.map(([r, c]) => +(layout[r][c] === "*"))));
    expect(Math.abs(density / (mines / height / width) - 1)).toBeLessThan(0.15);
  });
});

describe.each(["easy", "medium", "hard"])("a board of the grade %s", (grade) => {
  const gradeOf = (layout, start) =>
    ["easy", "medium", "hard"][[1, 2, Infinity].findIndex((n) => logicFinishes(layout, start, n))];

  test.each([
    [9, 9, 10, 40],
    [16, 16, 40, 15],
    [16, 30, 99, 10],
    [9, 9, 25, 10],
    [16, 30, 130, 3],
    [9, 9, 45, 3],
    [40, 40, 330, 1],
  ])("%i×%i with %i mines has that grade for a separate solver", (height, width, mines, n) => {
    const size = { height, width, mines };
    const below = seeded(mines);
    for (let round = 0; round < n; round++) {
      const start = anyCell(size, below);
      const layout = noGuessLayout(size, start, below, grade);
      expect([minesIn(layout), numberAt(layout, start.row, start.column)]).toEqual([mines, 0]);
      expect(gradeOf(layout, start), JSON.stringify({ layout, start })).toBe(grade);
    }
  });

  test("exists with one safe cell only if it is easy", () => {
    const size = { height: 2, width: 2, mines: 3 };
    const layout = noGuessLayout(size, { row: 0, column: 0 }, seeded(1), grade);
    expect(layout).toEqual(grade === "easy" ? [".*", "**"] : null);
  });
});
