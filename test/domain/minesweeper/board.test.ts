import { describe, expect, test } from "vitest";
import { Board } from "../../../worker/domain/minesweeper/board/board";
import { Cover } from "../../../worker/domain/minesweeper/board/cover";
import { Spread } from "../../../worker/domain/minesweeper/board/spread";
import { Layout } from "../../../worker/domain/minesweeper/grid/layout";
import { Position } from "../../../worker/domain/minesweeper/grid/position";

const at = (row, column) => Position.at({ row, column });
const boardOf = (text, ways = 8) =>
  Board.covering(Layout.fromRows(text.split(" ")), Spread.of(ways));
const shown = (board) => board.toSnapshot().faces.join(" ");

describe("opening", () => {
  test.each([
    ["a number opens alone", "*.. ... ...", 8, [1, 1], "CCC C1C CCC"],
    ["a zero spreads eight ways", "... ... ..*", 8, [0, 0], "000 011 01C"],
    ["eight ways cross a corner", "...* .... .... *...", 8, [0, 0], "001C 0011 1100 C100"],
    ["four ways leave the corner", "..* ... *..", 4, [0, 0], "01C 1CC CCC"],
    ["a mine is hit", "*.", 8, [0, 0], "XC"],
  ])("%s", (_name, layout, ways, cell, expected) => {
    const board = boardOf(layout, ways);
    board.open(at(...cell));
    expect(shown(board)).toBe(expected);
  });

  test("it tells what changed, and a second time nothing does", () => {
    const board = boardOf("..*");
    expect(board.changesAt(board.open(at(0, 0)))).toEqual([
      [0, 0, "0"],
      [0, 1, "1"],
    ]);
    expect(board.open(at(0, 0))).toEqual([]);
  });

  test("the board tells when a mine is open, and when all safe blocks are", () => {
    const board = boardOf(".*.");
    const answers = [0, 1, 2].map((column) => {
      board.open(at(0, column));
      return [board.hasOpenMine(), board.isCleared()];
    });
    expect(answers).toEqual([
      [false, false],
      [true, false],
      [true, true],
    ]);
  });
});

describe("marks", () => {
  test("a mark replaces any other, and never toggles", () => {
    const board = boardOf("*.");
    const marks = [Cover.FLAG, Cover.FLAG, Cover.QUESTION, Cover.PLAIN];
    const steps = marks.map((mark) => [board.mark(at(0, 0), mark).length, shown(board)]);
    expect(steps).toEqual([
      [1, "FC"],
      [0, "FC"],
      [1, "?C"],
      [1, "CC"],
    ]);
  });

  test("an open block takes no mark", () => {
    const board = boardOf("*..");
    board.open(at(0, 1));
    expect(board.mark(at(0, 1), Cover.FLAG)).toEqual([]);
  });

  test("a flag holds against open and spread, and a question mark does not", () => {
    const board = boardOf(".... ...*");
    board.mark(at(0, 0), Cover.FLAG);
    board.mark(at(0, 1), Cover.QUESTION);
    expect(board.open(at(0, 0))).toEqual([]);
    board.open(at(1, 0));
    expect(shown(board)).toBe("F01C 001C");
  });
});

describe("a chord", () => {
  const chorded = (layout, flags) => {
    const board = boardOf(layout);
    board.open(at(1, 1));
    for (const flag of flags) board.mark(at(...flag), Cover.FLAG);
    board.chord(at(1, 1));
    return shown(board);
  };

  test.each([
    [
      "opens the other neighbours, each with its spread",
      "*... .... ....",
      [[0, 0]],
      "F100 1100 0000",
    ],
    ["does nothing with too few flags", "*.. ... ...", [], "CCC C1C CCC"],
    [
      "does nothing with too many",
      "*.. ... ...",
      [
        [0, 0],
        [0, 1],
      ],
      "FFC C1C CCC",
    ],
    [
      "hits every mine that is not flagged",
      "*.* ... ...",
      [
        [0, 1],
        [1, 0],
      ],
      "XFX F21 000",
    ],
  ])("%s", (_name, layout, flags, expected) => {
    expect(chorded(layout, flags)).toBe(expected);
  });

  test("works on a zero", () => {
    const board = boardOf("..* ... *..", 4);
    board.open(at(0, 0));
    board.chord(at(0, 0));
    expect(shown(board)).toBe("01C 12C CCC");
  });

  test("does nothing on a covered block", () => {
    expect(boardOf("...*").chord(at(0, 0))).toEqual([]);
  });
});

test("a restored board goes on where it was", () => {
  const board = boardOf(".*.");
  board.open(at(0, 0));
  const restored = Board.restore(board.toSnapshot());
  expect(restored.isCleared()).toBe(false);
  restored.open(at(0, 2));
  expect([shown(restored), restored.isCleared()]).toEqual(["1C1", true]);
});
