import { expect, test } from "vitest";
import { seededChance } from "../../../worker/chance/chance";
import { Layout } from "../../../worker/domain/minesweeper/grid/layout";
import { Position } from "../../../worker/domain/minesweeper/grid/position";
import { Generator } from "../../../worker/domain/minesweeper/laying/generator";
import { FixedPlacer, RandomPlacer } from "../../../worker/domain/minesweeper/laying/placers";

function generate([height, width, mines], rule, [row, column], seed = "seed") {
  const generator = Generator.of(
    { height, width, mines },
    new RandomPlacer(rule, seededChance(seed)),
  );
  return generator.value.generate(Position.at({ row, column })).value.toRows();
}
const seeds = (count) => Array.from({ length: count }, (_, index) => `seed ${index}`);

test.each([
  [3, 3, 0, "mines must be a whole number from 1 to 8, not 0."],
  [3, 3, 9, "mines must be a whole number from 1 to 8, not 9."],
  [3, 3, 2.5, "mines must be a whole number from 1 to 8, not 2.5."],
  [1, 1, 1, "height 1 and width 1 leave no room for a mine and a safe cell."],
  [0, 3, 1, "height must be a whole number from 1 to 100, not 0."],
])("%s by %s with %s mines is refused", (height, width, mines, detail) => {
  expect(Generator.of({ height, width, mines }).refusal.detail).toBe(detail);
});

test("an opening keeps the cell and its neighbours clear", () => {
  expect(generate([3, 4, 3], "opening", [1, 1])).toEqual(["...*", "...*", "...*"]);
  expect(generate([3, 3, 5], "opening", [0, 0])).toEqual(["..*", "..*", "***"]);
});

test("with no room for an opening, the cell alone is kept clear", () => {
  const boards = seeds(60).map((seed) => generate([3, 3, 6], "opening", [0, 0], seed).join(""));
  const everMined = [...Array(9).keys()].filter((cell) =>
    boards.some((board) => board[cell] === "*"),
  );
  expect(everMined).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
});

test.each([
  ["safe", [".*"]],
  ["unprotected", ["*.", ".*"]],
])("%s allows %j", (rule, expected) => {
  const boards = seeds(30).flatMap((seed) => generate([1, 2, 1], rule, [0, 0], seed));
  expect([...new Set(boards)].toSorted()).toEqual(expected);
});

test("on many large boards, mines reach every row and column equally", () => {
  const [rows, columns] = [Array(100).fill(0), Array(100).fill(0)];
  for (const seed of seeds(40)) {
    generate([100, 100, 2000], "unprotected", [0, 0], seed).forEach((text, row) => {
      for (const { index } of text.matchAll(/\*/g)) {
        rows[row]++;
        columns[index]++;
      }
    });
  }
  // Each line expects 800 mines with a standard deviation of 25; this allows four of those.
  for (const count of [...rows, ...columns]) expect(Math.abs(count - 800)).toBeLessThan(100);
});

test("a fixed layout is laid wherever the first open is", () => {
  const placer = new FixedPlacer(Layout.fromRows(["*."]));
  const generator = Generator.of({ height: 1, width: 2, mines: 1 }, placer).value;
  expect(generator.generate(Position.at({ row: 0, column: 0 })).value.toRows()).toEqual(["*."]);
});
