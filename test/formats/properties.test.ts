import fc from "fast-check";
import { expect, test } from "vitest";
import { drawBoard } from "../../cli/terminal/board";
import { readAnyBoard } from "../../core/formats/any-board";
import { writeBoardText } from "../../core/formats/board-text";
import { readLayout } from "../../core/formats/layout";
import { readPosition } from "../../core/formats/position";
import { createGame } from "../../library";

const SEED = 20_261_229;

const layouts = (height, width) =>
  fc
    .tuple(height, width)
    .chain(([rows, length]) => {
      const row = fc.string({
        unit: fc.constantFrom(..."*.."),
        minLength: length,
        maxLength: length,
      });
      return fc.array(row, { minLength: rows, maxLength: rows });
    })
    .filter((rows) => /\*\.|\.\*/.test(rows.join("")));

const action = fc.constantFrom("open", "open", "open", "open", "flag", "question");
const moves = fc.array(fc.tuple(action, fc.nat()), { maxLength: 40, size: "max" });

/** Real games at any stage: in play, won and lost, with marks and with mines that were hit. */
const boards = (height, width) =>
  fc
    .tuple(layouts(height, width), moves, fc.constantFrom(1, 2, 99))
    .map(([layout, made, lives]) => {
      const columns = layout[0].length;
      const cellOf = (at) => ({
        row: Math.floor(at / columns) % layout.length,
        column: at % columns,
      });
      const batch = made.map(([action, at]) => ({ action, ...cellOf(at) }));
      return createGame({ layout, lives, moves: batch }).state.board;
    });

const from = (min, max) => fc.integer({ min, max });

test("every board that we print reads back as itself", () => {
  const seen = new Set();
  const printers = [(board) => board.join("\n"), writeBoardText, (board) => drawBoard(board, true)];
  const sizes = fc.oneof(
    { weight: 9, arbitrary: boards(from(1, 4), from(1, 5)) },
    { weight: 1, arbitrary: boards(from(1, 12), from(6, 100)) },
  );
  const property = fc.property(sizes, (board) => {
    for (const symbol of board.join("")) seen.add(symbol);
    // What only a loss shows was never opened, and so counts as covered.
    const position = { board: board.map((row) => row.replace(/[*!]/g, "F")), mines: null };
    for (const print of printers) {
      expect(readPosition(print(board)).value).toEqual(position);
      expect(readAnyBoard(print(board)).value).toEqual({ kind: "position", ...position });
    }
  });
  const examples = [[["0001X2X10", "000112110"]], [["1X2X1"]], [["2X2", "CCC", "CCC"]]];
  fc.assert(property, { seed: SEED, numRuns: 500, examples });
  expect([...seen]).toEqual(expect.arrayContaining([..."01234CFX?*!"]));
});

/** A key too many, too few or wrong; or one symbol wrong all along the row. */
const slip = fc.record({
  kind: fc.constantFrom("insert", "delete", "replace", "replaceAll"),
  at: fc.nat(),
  key: fc.constantFrom(..."OolIBSVUaeExXcf0129*.-:,; ㅊ초é"),
});

function slipped(row, { kind, at: anywhere, key }) {
  const at = anywhere % row.length;
  if (kind === "replaceAll")
    return /[,; ]/.test(row[at] + key) ? row : row.replaceAll(row[at], key);
  return (
    row.slice(0, at) + (kind === "delete" ? "" : key) + row.slice(kind === "insert" ? at : at + 1)
  );
}

/** Each safe cell as its number. */
const numbered = (layout) =>
  layout.map((cells, row) =>
    cells.replace(/\./g, (_, column) => {
      const around = layout.slice(Math.max(row - 1, 0), row + 2);
      return (
        around
          .map((near) => near.slice(Math.max(column - 1, 0), column + 2))
          .join("")
          .split("*").length - 1
      );
    }),
  );

/** Slips that leave the very size of the rows below are no longer slips to any reader. */
const statesSize = (line, height, width) =>
  [`${height} ${width} `, `${width} ${height} `].some((size) =>
    `${line.replace(/[xX,; ]+/g, " ").trim()} `.startsWith(size),
  );

const small = [from(2, 6), from(4, 9)];

test.each([
  ["position", boards(...small), (text) => readPosition(text).value?.board],
  ["layout", layouts(...small), (text) => readLayout(text).value],
  ["layout with numbers", layouts(...small).map(numbered), (text) => readLayout(text).value],
])("a slip in any row of a %s never changes its size without a refusal", (_, grids, read) => {
  const outcomes = new Set();
  const slips = fc.array(slip, { minLength: 1, maxLength: 2 });
  const tries = fc.array(fc.tuple(slips, fc.constantFrom("", " ", ",")), { minLength: 8 });
  const property = fc.property(grids, tries, (rows, tried) => {
    for (const [made, separator] of tried) {
      const lines = rows.map((row) => [...row].join(separator));
      lines.forEach((line, at) => {
        const typed = made.reduce(slipped, line);
        if (at === 0 && statesSize(typed, rows.length - 1, rows[0].length)) return;
        const text = lines.with(at, typed).join("\n");
        const board = read(text);
        outcomes.add(board === undefined);
        const isSameSize = board?.length === rows.length && board[0].length === rows[0].length;
        if (board && !isSameSize) throw new Error(`${JSON.stringify(text)} is read as ${board}`);
      });
    }
  });
  fc.assert(property, { seed: SEED, numRuns: 80 });
  expect(outcomes.size).toBe(2);
});
