import { expect, test } from "vitest";
import { Blueprint } from "../../../core/domain/minesweeper/laying/blueprint";
import { claimedPlacer, randomPlacer } from "../../../core/domain/minesweeper/laying/placers";
import { seededRandom } from "../../../core/random/sources";

const blueprintOf = ([height, width, mines]) => Blueprint.of({ height, width, mines });

function generate(dimensions, rule, [row, column], seed = "seed") {
  const placer = randomPlacer(blueprintOf(dimensions).value, rule, seededRandom(seed));
  return placer.place({ row, column }).value.toSnapshot();
}
const seeds = (count) => Array.from({ length: count }, (_, index) => `seed ${index}`);

test.each([
  [3, 3, 0, "mines must be a whole number from 1 to 8, not 0."],
  [3, 3, 9, "mines must be a whole number from 1 to 8, not 9."],
  [3, 3, 2.5, "mines must be a whole number from 1 to 8, not 2.5."],
  [1, 1, 1, "height 1 and width 1 leave no room for a mine and a safe cell."],
  [0, 3, 1, "height must be a whole number from 1 to 100, not 0."],
])("%s by %s with %s mines is refused", (height, width, mines, detail) => {
  expect(blueprintOf([height, width, mines]).refusal.detail).toBe(detail);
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

test.each([
  ["opening", "..* ..*", undefined],
  ["safe", ".** ...", undefined],
  ["opening", ".** ...", "firstOpen opening allows none"],
  ["safe", "*.* ...", "firstOpen safe allows none"],
  ["unprotected", "*.* ...", undefined],
  ["safe", "..* ...", "height, width and mines"],
  ["safe", "..** ..", "height, width and mines"],
  ["safe", "..*\n..*", "height, width and mines"],
  ["safe", "..* .x*", "height, width and mines"],
])("under %s, the mines %j that were laid elsewhere meet the objection %s", (rule, rows, words) => {
  const placer = claimedPlacer(blueprintOf([2, 3, 2]).value, rule, rows.split(" "));
  expect(placer.place({ row: 0, column: 0 }).refusal?.detail).toEqual(
    words && expect.stringContaining(words),
  );
});
