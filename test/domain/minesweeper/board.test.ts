import { expect, test } from "vitest";
import { Board } from "../../../core/domain/minesweeper/board/board";
import { Layout } from "../../../core/domain/minesweeper/board/layout";
import { Spread } from "../../../core/domain/minesweeper/board/spread";

const boardOf = (text) => Board.covering(Layout.restore(text.split(" ")));
const changesBy = (board, move, ways = 8) => {
  const [action, row, column] = move.split(" ");
  return board.changesBy({ action, row: Number(row), column: Number(column) }, Spread.WAYS[ways]);
};
const after = (layout, moves, ways?) =>
  moves
    .split(", ")
    .reduce((board, move) => board.after(changesBy(board, move, ways)), boardOf(layout));
const shown = (board) => board.toSnapshot().faces.join(" ");

test.each([
  ["a number opens alone", "*.. ... ...", "open 1 1", "CCC C1C CCC"],
  ["a zero spreads eight ways", "... ... ..*", "open 0 0", "000 011 01C"],
  ["eight ways cross a corner", "...* .... .... *...", "open 0 0", "001C 0011 1100 C100"],
  ["a mine is hit", "*.", "open 0 0", "XC"],
  ["a mark never toggles", "*.", "flag 0 0, flag 0 0", "FC"],
  ["a mark replaces any other", "*.", "flag 0 0, question 0 0", "?C"],
  ["a mark comes off", "*.", "question 0 0, unmark 0 0", "CC"],
  ["an open cell takes no mark", "*..", "open 0 1, flag 0 1", "C1C"],
  ["a hit mine takes no mark", "*..", "open 0 0, flag 0 0", "XCC"],
  ["a flag holds against an open", "*.", "flag 0 0, open 0 0", "FC"],
  [
    "a flag holds against a spread, and a question mark does not",
    ".... ...*",
    "flag 0 0, question 0 1, open 1 0",
    "F01C 001C",
  ],
  [
    "a chord opens the other neighbours, each with its spread",
    "*... .... ....",
    "open 1 1, flag 0 0, chord 1 1",
    "F100 1100 0000",
  ],
  ["a chord needs enough flags", "*.. ... ...", "open 1 1, question 0 0, chord 1 1", "?CC C1C CCC"],
  [
    "a chord needs no more flags",
    "*.. ... ...",
    "open 1 1, flag 0 0, flag 0 1, chord 1 1",
    "FFC C1C CCC",
  ],
  [
    "a chord hits every mine that is not flagged",
    "*.* ... ...",
    "open 1 1, flag 0 1, flag 1 0, chord 1 1",
    "XFX F21 000",
  ],
  [
    "a chord counts a hit mine as found",
    "*.. ... ...",
    "open 0 0, open 1 1, chord 1 1",
    "X10 110 000",
  ],
  ["a chord does nothing on a covered cell", "...*", "chord 0 0", "CCCC"],
])("%s", (_name, layout, moves, expected) => {
  expect(shown(after(layout, moves))).toBe(expected);
});

test.each([
  ["four ways leave the corner", "open 0 0", "01C 1CC CCC"],
  ["a chord on a zero takes it", "open 0 0, chord 0 0", "01C 12C CCC"],
])("%s", (_name, moves, expected) => {
  expect(shown(after("..* ... *..", moves, 4))).toBe(expected);
});

test("a board tells what a move would change, and stays as it is", () => {
  const board = boardOf("..*");
  const changes = changesBy(board, "open 0 0");
  expect(changes.map(String)).toEqual(["0,0,0", "0,1,1"]);
  expect([shown(board), changesBy(board.after(changes), "open 0 0")]).toEqual(["CCC", []]);
});

test.each([
  ["lost", "CCCCCCCC", "****CCCC"],
  ["lost", "X?FCF?C0", "X*F*!?C0"],
  ["won", "X?FC1000", "XFFF1000"],
])("once a game is %s, %s shows as %s", (ending, faces, expected) => {
  const board = Board.restore({ layout: ["****...."], faces: [faces] });
  expect(shown(board.after(board.revealing(ending)))).toBe(expected);
});
