import fc from "fast-check";
import { expect, test } from "vitest";
import { readAnyBoard } from "../../core/formats/any-board";
import { writeBoardText } from "../../core/formats/board-text";
import { textOfFile } from "../../core/formats/file";
import { readLayout, writeLayoutText } from "../../core/formats/layout";
import { writeMbf, writeMbfHex } from "../../core/formats/mbf";

const SEEDED = { seed: 20_261_225, numRuns: 40 };
const ROWS = ["*..", "..*"];

function readFile(bytes, read = readLayout) {
  const text = textOfFile(bytes);
  return text.ok ? read(text.value) : text;
}

const utf16 = (text) => Buffer.from(text, "utf16le");

test.each(
  Object.entries({
    "binary MBF": Uint8Array.of(3, 2, 0, 2, 0, 0, 2, 1),
    "UTF-8 with a mark": Buffer.from("\uFEFF판\n*..\n..*"),
    "UTF-16 LE": utf16("\uFEFF판\r\n*..\r\n..*"),
    "UTF-16 BE": utf16("\uFEFF*..\n..*").swap16(),
    "a title in a Korean code page": Buffer.from("\xC6\xC7\n*..\n..*", "latin1"),
  }),
)("reads a file in %s", (_, bytes) => {
  expect(readFile(bytes)).toEqual({ ok: true, value: ROWS });
});

test("UTF-16 with no mark is not guessed at", () => {
  expect(readFile(utf16("*..\n..*")).refusal.message).toContain("binary file");
});

test("a binary MBF that was cut short is refused as one", () => {
  expect(readFile(Uint8Array.of(3, 2, 0, 2, 0, 0)).refusal).toEqual({
    cause: "bad_mbf",
    line: null,
    message: "Read as MBF, it needs 8 bytes for 2 mines, but has 6.",
  });
});

test("writes each form", () => {
  expect(writeMbfHex(ROWS)).toBe("03 02 00 02 00 00 02 01");
  expect(writeLayoutText(ROWS)).toBe("*..\n..*\n");
  expect(writeBoardText(["01C", "1F?"])).toBe("0 1 C\n1 F ?\n");
});

const side = fc.integer({ min: 1, max: 100 });
const grids = (symbols) =>
  fc.tuple(side, side).chain(([height, width]) => {
    const row = fc.string({
      unit: fc.constantFrom(...symbols),
      minLength: width,
      maxLength: width,
    });
    return fc.array(row, { minLength: height, maxLength: height });
  });

test("export then import is the identity", () => {
  const layouts = grids("*..").filter((rows) => /\*\.|\.\*/.test(rows.join("")));
  const writers = [writeMbf, writeMbfHex, writeLayoutText, writeBoardText];
  fc.assert(
    fc.property(layouts, (rows) => {
      for (const write of writers) expect(readFile(Buffer.from(write(rows))).value).toEqual(rows);
    }),
    SEEDED,
  );
});

test("any bytes get a board or a refusal", () => {
  const pieces = [...'*.0CH,;\t" \n\r\u001B', "Board:\n", "2x1x1\n", "Width: 2\n", "```", "02 01 "];
  const nearlyBoards = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 12 });
  const files = fc.oneof(
    fc.uint8Array({ maxLength: 64 }),
    nearlyBoards.map((text) => Buffer.from(text)),
  );
  let boards = 0;
  fc.assert(
    fc.property(files, (bytes) => {
      const read = readFile(bytes, readAnyBoard);
      if (!read.ok) return void expect(read.refusal.message).toMatch(/^[A-Z]\P{Cc}{10,200}\.$/u);
      const rows = read.value.rows ?? read.value.board;
      expect(new Set(rows.map((row) => row.length)).size).toBe(1);
      expect(rows.join("")).toMatch(/^([*.]+|[0-8CFX?]+)$/);
      boards++;
    }),
    { ...SEEDED, numRuns: 5000 },
  );
  expect(boards).toBeGreaterThan(25);
});
