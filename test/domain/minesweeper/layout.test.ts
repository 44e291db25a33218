import { expect, test } from "vitest";
import { Layout } from "../../../core/domain/minesweeper/board/layout";
import { cellsOf } from "../../../core/domain/minesweeper/board/rows";
import { Size } from "../../../core/domain/minesweeper/board/size";

test.each([
  ["a number counts all eight neighbours", ["***", "*.*", "***"], "XXXX8XXXX"],
  ["nothing wraps round the side", ["..*", "...", "..."], "01X011000"],
  ["one row", ["*..*."], "X11X1"],
  ["one column", [".", "*", ".", "."], "1X10"],
])("%s", (_name, rows, expected) => {
  const faces = cellsOf(rows).map((cell) => Layout.restore(rows).faceAt(cell));
  expect(faces.join("")).toBe(expected);
});

test("a layout is made from where its mines lie", () => {
  const layout = Layout.withMines(Size.of({ height: 2, width: 3 }).value, [{ row: 1, column: 2 }]);
  expect([layout.toSnapshot(), layout.mineCount()]).toEqual([["...", "..*"], 1]);
});
