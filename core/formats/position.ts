import { isLink } from "./board-link";
import { meaning, readGrid } from "./grid";
import { falseClaim } from "./header";
import { allLines, headOf, type Input, type Line } from "./lines";
import { isHex } from "./mbf";
import { hasTrueNumbers } from "./mines";
import { isRawvf } from "./rawvf";
import { counted, mapped, ok, refuse, type Result } from "./result";
import { withoutRulers } from "./rulers";
import { sizeLineOf, wrongSides, type SizeLine } from "./size-line";
import { isGameId } from "./tatham";
import { belowTitle, isTitle, type MineCount } from "./title";

export interface TypedPosition {
  /** Rows of 0 to 8, `C`, `F`, `?`, and `X` for a mine that is known. */
  board: string[];
  /** Only a header tells. */
  mines: number | null;
}

const POSITION = {
  symbols: new Map([
    ...meaning("012345678?X.*"),
    ...meaning("CcHhxm-#_", "C"),
    ...meaning("FfM!", "F"),
  ]),
  legend:
    'a position has 0 to 8, "C", "H", "x" or "-" for covered, "F" or "*" for a flag, "X" for a hit mine and "?"',
};

/** Reads a .mine position, a board as we print it, or one as people type it. */
export function readPosition(input: Input): Result<TypedPosition> {
  const head = headOf(input);
  if (isRawvf(head)) return notAPosition();
  const read = allLines(head);
  if (!read.ok) return read;
  const lines = withoutRulers(read.value);
  if (isEncodedLayout(lines)) return notAPosition();
  const { body, stated } = belowTitle(lines, POSITION);
  const position = readSized(body);
  return position.ok && stated ? withStated(position.value, stated) : position;
}

export const isMineHeader = (line: Line | undefined): boolean =>
  /^\d+( *[x×] *\d+){2}$/i.test(line?.text ?? "");

/** Whether a text was meant as a position, though it may have a slip in it. */
export function seemsPosition(given: readonly Line[]): boolean {
  const bare = withoutRulers(given);
  if (isEncodedLayout(bare)) return false;
  const { body: lines } = belowTitle(bare, POSITION);
  const hasHeader = isMineHeader(lines[0]);
  const cells = (hasHeader ? withoutNotes(lines.slice(1)) : lines)
    .map(({ text }) => text)
    .join("")
    .replace(/[\s,;"]/g, "");
  if (hasHeader && !cells.includes("*")) return true;
  const foreign = cells.replace(/[\d.*!?#_cfhmx-]/gi, "").length;
  const dotsCover = cells.includes(".") && /[1-8]/.test(cells) && !cells.includes("*");
  const hasCover = dotsCover || /[!?#_cfhx-]/i.test(cells);
  const mayBeLayout = /[*.-]/.test(cells) && !/[\dX]/.test(cells);
  return hasCover && !mayBeLayout && foreign * 4 < cells.length;
}

/** A first line of numbers may be a size or a row, and is never taken for one if it can be both. */
function readSized(lines: readonly Line[]): Result<TypedPosition> {
  const size = sizeLineOf(lines);
  const whole = mapped(readCells(lines), (board) => ({ board, mines: null }));
  if (!size || (size.fitsAsRow && !size.standsOut)) return whole;

  const written = lines.map(({ text }) => text).join("");
  const mayBeRow = whole.ok && hasPossibleTop(whole.value.board);
  if (mayBeRow && size.isCrossed && AS_WE_PRINT.test(written)) return whole;

  const isMineFile = size.isCrossed && size.mines !== null;
  const rest = lines.slice(1);
  const below = readCells(isMineFile ? withoutNotes(rest) : rest);
  if (!below.ok) return below;
  const mismatch = isMineFile ? falseHeader(size, below.value) : wrongSides(size, below.value);
  const sized = mismatch ?? withMines(below.value, size.mines, size.line);
  if (!whole.ok) return sized;
  if (!size.isCrossed && mismatch) return whole;
  if (!mayBeRow) return sized;

  // Where other rows have a letter of their own for a covered cell, x is none.
  if (mismatch) return /[ch]/i.test(written) ? mismatch : whole;
  const reason =
    "this could be the board's size or its first row; leave a size out, and write a row as the others are, with C for covered";
  return refuse("size_or_row", size.line, reason);
}

const AS_WE_PRINT = /^[0-8CFX?*! ]+$/;

function falseHeader({ line, sides: [width, height] }: SizeLine, board: readonly string[]) {
  return falseClaim([
    { line, name: "width", stated: String(width), actual: board[0]?.length ?? 0 },
    { line, name: "height", stated: String(height), actual: board.length },
  ]);
}

/** Whether each number of the first row has room for its mines. */
function hasPossibleTop([top = "", second = ""]: readonly string[]): boolean {
  return Array.from(top).every((symbol, at) => {
    const around = [top, second].map((row) => row.slice(Math.max(at - 1, 0), at + 2)).join("");
    return !/\d/.test(symbol) || +symbol <= around.replace(/\d/g, "").length;
  });
}

function withStated({ board, mines }: TypedPosition, stated: MineCount): Result<TypedPosition> {
  const found = stated.areLeft ? board.join("").replace(/[^FX]/g, "").length : 0;
  const total = stated.count + found;
  if (mines === null || mines === total) return withMines(board, total, stated.line);
  const reason = `this line makes it ${counted(total, "mine")}, but the size gives ${mines}`;
  return refuse("header_mismatch", stated.line, reason);
}

function withMines(board: string[], mines: number | null, line: number): Result<TypedPosition> {
  const covered = board.join("").replace(/\d/g, "").length;
  if (mines === null || mines <= covered) return ok({ board, mines });
  const reason = `the header gives ${mines} mines, but the board has room for ${covered}`;
  return refuse("header_mismatch", line, reason);
}

/** ".", "?" and "X" each stand for a covered cell on a board where nothing else does. */
function readCells(lines: readonly Line[]): Result<string[]> {
  const grid = readGrid(lines, POSITION);
  if (!grid.ok) return grid;
  const rows = grid.value;
  const has = (symbols: RegExp) => rows.some((row) => symbols.test(row));
  const covering = (cover: string) =>
    ok(rows.map((row) => row.replaceAll(cover, "C").replaceAll(".", "0").replaceAll("*", "F")));

  if (has(/[*.]/) && !has(/[\dX]/) && (has(/\*/) || !has(/[C?]/))) return notAPosition();
  if (has(/C/)) return covering("C");
  if (has(/\?/)) return covering(has(/\./) ? "?" : "C");
  if (has(/X/)) return covering(has(/F/) || hasTrueNumbers(rows, "X") ? "C" : "X");
  return has(/\*/) && hasTrueNumbers(rows) ? notAPosition() : covering(".");
}

const notAPosition = () =>
  refuse(
    "not_a_position",
    null,
    "this seems to be a layout or a replay, which is played; a position shows numbers and covered cells",
  );

/** C and F are hex digits too, so MBF is told by its bytes standing apart or by its other digits. */
function isEncodedLayout(lines: readonly Line[]): boolean {
  const last = lines.at(-1);
  if (!last) return false;
  if (lines.length <= 2 && (isGameId(last) || isLink(last))) return true;
  const isBytes = ({ text }: Line) => /\w\w \w\w \w\w/.test(text);
  return (
    isHex(lines) && (lines.some(isBytes) || (lines.length === 1 && /[9abde]/i.test(last.text)))
  );
}

/** David Hill's programs write their name and a message below the board. */
function withoutNotes(lines: readonly Line[]): readonly Line[] {
  const notes = lines.findIndex((line, at) => at > 0 && isTitle(line, lines[0], POSITION));
  return notes > 0 ? lines.slice(0, notes) : lines;
}
