import { expect, test } from "vitest";
import { readAnyBoard } from "../../core/formats/any-board";
import { readPosition } from "../../core/formats/position";

const BOARD = ["1CC", "CCF"];

test.each([
  ["3x2x2\n1HH\nHHF\n", 2],
  ["\uFEFF3X2X2\r\n\r\n1hh\r\nhhf", 2],
  ["Stuck here\n```\n3 × 2 × 2\n1 H H\nH H F\n```", 2],
  [BOARD, null],
  ["1 C C\nC C F\n", null],
])("reads the position %j", (input, mines) => {
  expect(readPosition(input)).toEqual({ ok: true, value: { board: BOARD, mines } });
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
  ["1CC\nC!C", "unknown_symbol", 2, "a position has"],
  ["1CC\nCC", "ragged", 2, "2 cells"],
  ["3x2x2", "empty", null, "no row"],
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
