import { expect, test } from "vitest";
import { Layout } from "../../../worker/domain/minesweeper/grid/layout";
import { Position } from "../../../worker/domain/minesweeper/grid/position";
import { Size } from "../../../worker/domain/minesweeper/grid/size";

const faces = (rows) => {
  const layout = Layout.fromRows(rows);
  return layout
    .positions()
    .map((position) => layout.contentAt(position).face())
    .join("");
};

test.each([
  ["a number counts all eight neighbours", ["***", "*.*", "***"], "XXXX8XXXX"],
  ["nothing wraps round the side", ["..*", "...", "..."], "01X011000"],
  ["one row", ["*..*."], "X11X1"],
  ["one column", [".", "*", ".", "."], "1X10"],
])("%s", (_name, rows, expected) => {
  expect(faces(rows)).toBe(expected);
});

test("a layout is made from where its mines lie", () => {
  const size = Size.of({ height: 2, width: 3 }).value;
  const layout = Layout.withMines(size, [Position.at({ row: 1, column: 2 })]);
  expect(layout.toRows()).toEqual(["...", "..*"]);
  expect(layout.mineCount()).toBe(1);
});
