import { describe, expect, test } from "vitest";
import { readLayout } from "../../core/formats/layout";

const ROWS = ["*..", "..*"];
const RAWVF = "Width: 3\nHeight: 2\nMines: 2\nBoard:\n*00\n00*\n";

describe("every ordinary way of saving a board gives the same rows", () => {
  test.each(
    Object.entries({
      "an array": ROWS,
      "no last line end": "*..\n..*",
      CRLF: "*..\r\n..*\r\n",
      CR: "*..\r..*\r",
      "a byte-order mark": "\uFEFF*..\n..*",
      dashes: "*--\n--*",
      numbers: "*21\n12*",
      spaces: "* . .\n.  .  * ",
      "no-break spaces": "*\u00A0.\u00A0.\n.\u00A0.\u00A0*",
      tabs: "*\t.\t.\n.\t.\t*",
      commas: "*, ., .\n.,.,*",
      semicolons: "*;.;.\n.;.;*",
      "quoted cells": '"*",".","."\n".",".","*"',
      "a spreadsheet's margins": ",,,,\n,*,.,.,\n,,,,\n,.,.,*,\n",
      "empty rows": "\n\n*..\n  \n..*\n\n",
      indentation: "    *..\n\t..*",
      "a fence": "```text\n*..\n..*\n```",
      "a title": "My board 2\n\n*..\n..*",
      "a Korean title above a fence": "어려운 판\n```\n*..\n..*\n```",
      "a title that is a size": "3x2x2\n*..\n..*",
      "a title of hex digits": "Face\n*..\n..*",
      "the title Board:": "Board:\n*..\n..*",
      "an editor's ellipsis and a wide star": "＊‥\n..*",
      "hex MBF": "03 02 00 02 00 00 02 01",
      "hex MBF run together, mines in any order": "0302000202010000\n",
      "hex MBF on several lines in a fence": "```\n03 02 00 02\n00 00\n02 01\n```",
      "hex MBF under a title": "My board\n03 02 00 02 00 00 02 01",
      "RAWVF with no events": RAWVF,
      "RAWVF in capitals": `\uFEFF${RAWVF.toUpperCase().replaceAll("\n", "\r\n")}`,
      "RAWVF with Events:": `Program: A.B *\n${RAWVF}\nEvents:\n0.000 lc (0 0)\n`,
      "RAWVF without Events:": `${RAWVF}0.000 start\nnumber0 5 1\n`,
      "RAWVF with a megabyte of events": RAWVF + "0.000 mv (74 3)\n".repeat(70_000),
    }),
  )("%s", (_, input) => {
    expect(readLayout(input)).toEqual({ ok: true, value: ROWS });
  });

  test("hex MBF of either case", () => {
    const rows = ["..........*"];
    expect(readLayout("0B 01 00 01 0a 00").value).toEqual(rows);
  });

  test("the largest board in its longest form", () => {
    const hex = (byte) => byte.toString(16).padStart(2, "0");
    const mines = Array.from({ length: 9999 }, (_, n) => `${hex(n % 100)} ${hex((n / 100) | 0)}`);
    const { value } = readLayout(["64 64 27 0f", ...mines].join("\r\n"));
    expect(value.join("")).toBe(`${"*".repeat(9999)}.`);
  });
});

describe("a bad board is refused with its line and cause", () => {
  test.each([
    ["", "empty", null, "no row"],
    ["Only a title", "empty", null, "no row"],
    ["Title\r\n\r\n*..\r\n.*\r\n", "ragged", 4, "2 cells, but the first has 3"],
    ["*..\n.x*", "unknown_symbol", 2, '"x"'],
    ["*.x\n..*", "unknown_symbol", 1, '"x"'],
    ["One title\nAnd another\n*..", "unknown_symbol", 2, '"And"'],
    ["*..\n.💣.", "unknown_symbol", 2, '"💣"'],
    ["*..\n.\u001B.", "unknown_symbol", 2, '"<U+001B>"'],
    ["* 10 .", "unknown_symbol", 1, '"10"'],
    ["*,,.\n.,.,*", "empty_cell", 1, "empty"],
    ["*,.,\n,.,*", "empty_cell", 2, "empty"],
    [",*,.\n.,*,", "empty_cell", 1, "empty"],
    ["...\n...", "no_mine", null, "no mine"],
    ["**\n**", "no_safe_cell", null, "no safe cell"],
    [`*${".".repeat(100)}`, "bad_size", 1, "100 cells"],
    ["*.\n".repeat(101), "bad_size", 101, "100 rows"],
    ["3x2x2\n1HH\nHHF", "not_a_layout", 1, ".mine position"],
    ["03 02 00", "bad_mbf", 1, "header"],
    ["03 02 00 02\n00 00 2 01", "bad_mbf", 2, "two digits"],
    ["03 02 00 02 00 00", "bad_mbf", 1, "8 bytes for 2 mines, but has 6"],
    ["65 02 00 01 00 00", "bad_mbf", 1, "101 wide"],
    ["03 02 00 02\n00 00\n03 01", "bad_mbf", 3, "column 3, row 1 (from 0) is off the board"],
    ["03 02 00 02\n00 00\n00 00", "bad_mbf", 3, "twice"],
    ["03 02 00 00", "no_mine", null, "no mine"],
    [RAWVF.replace("Width: 3", "Width: 4"), "header_mismatch", 1, 'width as "4"'],
    [`${RAWVF}000\n`, "header_mismatch", 2, "on the board it is 3"],
    [RAWVF.replace("Mines: 2", "Mines: two"), "header_mismatch", 3, "number of mines"],
    [RAWVF.replace("00*", "0x*"), "unknown_symbol", 6, '"x"'],
    ["Width: 3\nBoard:\nEvents:", "empty", 2, "Board:"],
    ["*.".repeat(500_000), "too_long", null, "longer than any board"],
    [`*.${"\n".repeat(20_000)}.*`, "too_long", null, "longer than any board"],
    [Array(300_000).fill(""), "too_long", null, "longer than any board"],
    [`Board:\n*0${"\n".repeat(2000)}0*`, "too_long", null, "longer than any board"],
  ])("case %$", (input, cause, line, words) => {
    const { refusal: error } = readLayout(input);
    expect(error).toEqual({ cause, line, message: expect.stringContaining(words) });
    expect(error.message.startsWith(`Line ${line}: `)).toBe(line !== null);
  });
});
