import { expect, test } from "vitest";
import { readAnyBoard } from "../../core/formats/any-board";
import { readPosition } from "../../core/formats/position";
import misread from "../fixtures/misread-positions.json";

const BOARD = ["1CC", "CCF"];

test.each([
  ["3x2x2\n1HH\nHHF\n", 2],
  ["\uFEFF3X2X2\r\n\r\n1hh\r\nhhf", 2],
  ["Stuck here\n```\n3 × 2 × 2\n1 H H\nH H F\n```", 2],
  ["Expert, 2 mines\n1CC\nCCF", 2],
  ["Stuck here\nmines = 2\n1CC\nCCF", 2],
  ["Mines left: 1\n1CC\nCCF", 2],
  ["지뢰 2개\n1CC\nCCF", 2],
  ["Mines:,2,\n1,C,C\nC,C,F", 2],
  ["Game 12\n1CC\nCCF", null],
  ["   1 2 3\n1  1 C C\n2  C C F", null],
  [BOARD, null],
  ["1 C C\nC C F\n", null],
])("reads the position %j", (input, mines) => {
  expect(readPosition(input)).toEqual({ ok: true, value: { board: BOARD, mines } });
});

test.each(misread)("$what is never misread", ({ board, rows, statedMines, refusalNames }) => {
  const { value, refusal } = readPosition(board);
  expect(value).toEqual(rows && { board: rows, mines: statedMines ?? null });
  expect(refusal?.message).toEqual(refusalNames && expect.stringContaining(`"${refusalNames}"`));
});

test.each([
  [
    ["3X2", "CCC", "CCC"],
    ["3X2", "CCC", "CCC"],
  ],
  [
    ["1x1", "111"],
    ["1C1", "111"],
  ],
  [["Beginner", "CCCCCCCC"], ["CCCCCCCC"]],
])("%j has the rows %j", (lines, board) => {
  expect(readPosition(lines).value.board).toEqual(board);
});

test("keeps a question mark", () => {
  expect(readPosition(["1?"]).value.board).toEqual(["1?"]);
});

test.each([
  ["2x3x2\n1HH\nHHF", "header_mismatch", 1, 'width as "2"'],
  ["\n3x3x2\n1HH\nHHF", "header_mismatch", 2, 'height as "3"'],
  ["3x2x6\n1HH\nHHF", "header_mismatch", 1, "room for 5"],
  ["3x2x2\n1HH\nH9F", "unknown_symbol", 3, '"9"'],
  ["1OC\nCCC", "unknown_symbol", 1, '"O"'],
  ["1CC\nC%C", "unknown_symbol", 2, "a position has"],
  ["1CC\nCC", "ragged", 2, "2 cells"],
  ["3x2x2", "empty", null, "no row"],
  ["OOOOOOOO\n11111111\nCCCCCCCC", "unknown_symbol", 1, '"O"'],
  ["ㅊㅊㅊㅊ\n1221\n0000", "unknown_symbol", 1, "is no cell"],
  ["1CC look here\n1CC\n1CC", "unknown_symbol", 1, '"1CC"'],
  ["1CC 3 mines\n1CC\n1CC", "unknown_symbol", 1, '"1CC"'],
  ["#REF!,1,C\n0,1,C", "unknown_symbol", 1, '"#REF!"'],
  ["1CC\nMines: 1\n1CC", "unknown_symbol", 2, '"Mines:"'],
  ["Mines: 1\nMines: 2\n1CC", "unknown_symbol", 2, '"Mines:"'],
  ["Mines: 1\n3x2x2\n1HH\nHHF", "header_mismatch", 1, "1 mine, but the size gives 2"],
  ["3x3\n1CC\n1CC", "header_mismatch", 1, "3 by 3"],
  ["3x2\nxxx\nxx1", "size_or_row", 1, "size or its first row"],
  ["2 2\nCC\nC1", "size_or_row", 1, "size or its first row"],
])("refuses the position %j", (input, cause, line, words) => {
  const message = expect.stringContaining(words);
  expect(readPosition(input).refusal).toEqual({ cause, line, message });
});

test.each([
  ["*..\n..*", { kind: "layout", rows: ["*..", "..*"] }],
  ["0C 01 00 01 0B 00", { kind: "layout", rows: ["...........*"] }],
  ["3x2x2\n1HH\nHHF", { kind: "position", board: BOARD, mines: 2 }],
  ["1CC\nCCF", { kind: "position", board: BOARD, mines: null }],
])("one box tells what %j is", (text, value) => {
  expect(readAnyBoard(text)).toEqual({ ok: true, value });
});

test.each([
  ["0C 01 00 01 0C 00", "bad_mbf"],
  ["1CC\nCF", "ragged"],
  ["4x2x2\n1HH\nHHF", "header_mismatch"],
  ["Cool board\n...\n...", "no_mine"],
])("one box refuses %j as what it was meant to be", (text, cause) => {
  expect(readAnyBoard(text).refusal.cause).toBe(cause);
});
