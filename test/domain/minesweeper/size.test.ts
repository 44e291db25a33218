import { expect, test } from "vitest";
import { neighboursOf } from "../../../core/domain/minesweeper/board/cell";
import { Size } from "../../../core/domain/minesweeper/board/size";

const size = (height, width) => Size.of({ height, width }).value;

test.each([
  [0, 5, "height must be a whole number from 1 to 100, not 0."],
  [101, 5, "height must be a whole number from 1 to 100, not 101."],
  [5, 2.5, "width must be a whole number from 1 to 100, not 2.5."],
])("%s by %s is refused", (height, width, detail) => {
  expect(Size.of({ height, width }).refusal).toEqual({ code: "invalid_request", detail });
});

test("a size lists its cells in reading order", () => {
  const cells = size(2, 2).cells();
  expect(cells.map(({ row, column }) => `${row},${column}`)).toEqual(["0,0", "0,1", "1,0", "1,1"]);
});

test.each([
  [2, 0, "row must be a whole number from 0 to 1, not 2."],
  [0, -1, "column must be a whole number from 0 to 2, not -1."],
])("%s, %s is off a board of 2 by 3", (row, column, detail) => {
  expect(size(2, 3).admit({ row, column }).refusal.detail).toBe(detail);
});

test("the far corner is on the board, and has three neighbours there", () => {
  const corner = size(2, 3).admit({ row: 1, column: 2 }).value;
  expect(neighboursOf(corner).filter((neighbour) => size(2, 3).contains(neighbour))).toHaveLength(
    3,
  );
});
