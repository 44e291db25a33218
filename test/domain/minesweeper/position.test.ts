import { expect, test } from "vitest";
import { Position } from "../../../worker/domain/minesweeper/grid/position";

const at = (row, column) => Position.at({ row, column });
const names = (positions) =>
  positions.map((position) => Object.values(position.toCoordinates()).join());

test("positions are ordered as a page is read", () => {
  const sorted = [at(1, 0), at(0, 5), at(0, 2)].toSorted((one, other) => one.compareTo(other));
  expect(names(sorted)).toEqual(["0,2", "0,5", "1,0"]);
});

test("positions are equal by value", () => {
  expect(at(2, 3).equals(at(2, 3))).toBe(true);
  expect(at(2, 3).equals(at(3, 2))).toBe(false);
});

test("a position names its eight neighbours", () => {
  expect(names(at(1, 1).neighbours())).toEqual("0,0 0,1 0,2 1,0 1,2 2,0 2,1 2,2".split(" "));
});

test("a position names its four sides", () => {
  expect(names(at(1, 1).sides())).toEqual(["0,1", "1,0", "1,2", "2,1"]);
});
