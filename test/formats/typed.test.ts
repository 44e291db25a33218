import { describe, expect, test } from "vitest";
import { readAnyBoard } from "../../core/formats/any-board";
import { textOfFile } from "../../core/formats/file";
import { readLayout } from "../../core/formats/layout";
import { readPosition } from "../../core/formats/position";
import typed from "../fixtures/typed-boards.json";

describe("layouts as people write them", () => {
  test.each([
    ...typed.layouts,
    {
      what: "spaces as cells, and stray ones",
      text: "*1 1*  \n11 11  \n \n",
      rows: ["*...*", "....."],
    },
    { what: "wide ones and noughts", text: "１,０\n０,０", rows: ["*.", ".."] },
    { what: "the width first", text: "3 2\n*..\n..*", rows: ["*..", "..*"] },
    { what: "sizes in a spreadsheet", text: "3,2\n*,.\n.,.\n.,*", rows: ["*.", "..", ".*"] },
    { what: "sizes under a title", text: "Mine\n2 2\n* .\n. .", rows: ["*.", ".."] },
    { what: "sizes above ones and noughts", text: "2 3\n1 0 0\n0 0 1", rows: ["*..", "..*"] },
    { what: "true numbers that could be a size", text: "2 2\n* *\n2 2", rows: ["..", "**", ".."] },
    { what: "a last row of spaces", text: "*1\n11\n  \n", rows: ["*.", "..", ".."] },
    {
      what: "spaces that an editor trimmed",
      text: "*1\n11 11\n   1*",
      rows: ["*....", ".....", "....*"],
    },
    {
      what: "a link",
      text: "https://example.com/#/game/board-editor?b=32&m=gg",
      rows: ["*..", "..*"],
    },
    { what: "a link's sides of two digits", text: "?b=1101&m=g0g", rows: ["*.........*"] },
    {
      what: "a link to Beginner",
      text: `?m=${"0".repeat(16)}g&b=1`,
      rows: [...Array(8).fill("........."), "........*"],
    },
    { what: "Tatham's id", text: "5x3:2,2,m9ab8", rows: ["....*", "*....", "*...*"] },
    {
      what: "Tatham's id in a link",
      text: "https://example.com/mines.html#5x3n4%3A2%2C2%2Cm9ab8",
      rows: ["....*", "*....", "*...*"],
    },
    { what: "Tatham's id with no mask", text: "3x2:u84", rows: ["*..", "..*"] },
    {
      what: "RAWVF with no Board:",
      text: "Width: 3\nHeight: 2\nRAW_3BV/s: 2\n*00\n00*\nEvents:",
      rows: ["*..", "..*"],
    },
  ])("$what", ({ text, rows }) => {
    expect(readLayout(text).value).toEqual(rows);
    expect(readAnyBoard(text).value).toEqual({ kind: "layout", rows });
  });

  test("Tatham's Expert, whose masks take more than one hash", () => {
    const { value: rows } = readLayout(
      "30x16:6,7,m0f2ab5b5baf36dbce9c05dc5dea7ae5786dacf9034ace9c091998562a5d35985449c6d6204f6ce0c29a59696706d7e4dd07dce15634114844aafc27b",
    );
    expect(rows.join("").replaceAll(".", "")).toHaveLength(99);
    expect(rows.slice(6, 9).map((row) => row.slice(5, 8))).toEqual(["...", "...", "..."]);
  });

  test.each([
    ["4 2\n*.\n..\n.*", "header_mismatch", "4 by 2"],
    ["3 3 5\n*..\n...\n..*", "header_mismatch", "number of mines"],
    [" * \n   \n * ", "empty_cell", "row of spaces"],
    ["N/A,0,0\n0,0,0\n0,0,1", "unknown_symbol", 'Line 1: "N/A"'],
    ["Mines: 3\n*..\n..*", "header_mismatch", "number of mines"],
    ["OOOO\n0110\n0000", "unknown_symbol", 'Line 1: "O"'],
    ["123\n456", "no_mine", "no mine"],
    ["1CC\nCCF", "not_a_layout", "seems to be a position"],
    ["0 1 x x\n1 2 x x", "not_a_layout", "seems to be a position"],
    ["9x9n10#12345", "bad_game_id", "only a seed"],
    ["9x9:r10,u,0123abcd", "bad_game_id", "only a seed"],
    ["9x9:1,1,m4aa0", "bad_game_id", "21 hex digits"],
    ["900x9:1,1,m4aa0", "bad_size", "900 wide"],
    ["https://example.com/?b=1&m=00", "bad_link", "17 base-32 digits"],
    ["https://example.com/?b=constructor&m=00", "bad_link", "no size"],
    ["https://example.com/game/1", "bad_link", "this is a link"],
  ])("%j is refused", (text, cause, words) => {
    expect(readLayout(text).refusal).toMatchObject({
      cause,
      message: expect.stringContaining(words),
    });
  });
});

describe("positions as people write them", () => {
  test.each([
    ...typed.positions,
    { what: "X for a mine that was hit", text: "1XC\n11C", rows: ["1XC", "11C"] },
    { what: "X where nothing else is covered", text: "01XX\n12XX", rows: ["01CC", "12CC"] },
    { what: "dots where nothing else is covered", text: "01..\n12..", rows: ["01CC", "12CC"] },
    { what: "a line of sizes", text: "3 2\n1C\nCC\nCC", rows: ["1C", "CC", "CC"] },
    { what: "a first row with x and no star", text: "1x--\n12*-", rows: ["1CCC", "12FC"] },
  ])("$what", ({ text, rows }) => {
    expect(readPosition(text).value.board).toEqual(rows);
    expect(readAnyBoard(text).value).toMatchObject({ kind: "position", board: rows });
  });

  test("a line of sizes gives the mines too", () => {
    expect(readPosition("2 4 3\n01xx\n12xx").value).toEqual({ board: ["01CC", "12CC"], mines: 3 });
  });

  test("one box takes stars, dashes and true numbers for a layout", () => {
    expect(readAnyBoard("*1-\n11-").value).toEqual({ kind: "layout", rows: ["*..", "..."] });
  });

  test("one box explains a position's symbols for a position", () => {
    expect(readAnyBoard(".1??\n12?%\n????").refusal.message).toMatch(
      /^Line 2: "%".*a position has/,
    );
  });

  test.each(["*..\n..*", "*1\n11", "03 02 00 02 00 00 02 01", "5x3:2,2,m9ab8", "Board:\n*0"])(
    "%j is no position",
    (text) => expect(readPosition(text).refusal.cause).toBe("not_a_position"),
  );
});

test.each([
  ["\x89PNG\r\n\x1A\n\0\0\0\rIHDR", "picture", "a PNG picture"],
  ["\xFF\xD8\xFF\xE0\0\x10JFIF\0", "picture", "a JPEG picture"],
  ["%PDF-1.7\n", "other_file", "a PDF"],
  [`\x11\x4D${"\0\x01".repeat(100)}`, "other_replay", "an MVF replay"],
  [`\x08\x08\0\x0A${"\x01".repeat(400)}`, "other_replay", "an MVF replay"],
  [`\x7FELF\x02\x01\x01${"\0".repeat(100)}`, "other_file", "unknown kind"],
])("file %$ is refused as what it seems to be, with what is read", (start, cause, words) => {
  const { refusal } = textOfFile(Buffer.from(start, "latin1"));
  expect(refusal).toMatchObject({ cause, message: expect.stringContaining(words) });
  expect(refusal.message).toContain("RAWVF");
});
