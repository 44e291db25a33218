import { expect, test } from "vitest";
import { Board } from "../../../worker/domain/minesweeper/board/board";
import { Spread } from "../../../worker/domain/minesweeper/board/spread";
import { Layout } from "../../../worker/domain/minesweeper/grid/layout";
import { Position } from "../../../worker/domain/minesweeper/grid/position";
import { ThreeBV } from "../../../worker/domain/minesweeper/score/three-bv";
import known from "../../fixtures/three-bv.json";

test.each(known)("layout %# has a 3BV of $threeBV", ({ rows, threeBV }) => {
  expect(ThreeBV.of(Layout.fromRows(rows)).total()).toBe(threeBV);
});

test("a region is solved only when all of its zeros are open", () => {
  const layout = Layout.fromRows(["...*", "....", "....", "*..."]);
  const board = Board.covering(layout, Spread.of(4));
  const solved = [0, 3].map((corner) => {
    board.open(Position.at({ row: corner, column: corner }));
    return ThreeBV.of(layout).solvedOn(board);
  });
  expect(solved).toEqual([0, 1]);
});
