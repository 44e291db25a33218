import { isLink } from "./board-link";
import { meaning, readGrid } from "./grid";
import { falseClaim } from "./header";
import { allLines, hasLetter, headOf, type Input, type Line } from "./lines";
import { isHex } from "./mbf";
import { hasTrueNumbers } from "./mines";
import { isRawvf } from "./rawvf";
import { ok, refuse, type Result } from "./result";
import { sizeLineOf, wrongSides } from "./size-line";
import { isGameId } from "./tatham";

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
    ...meaning("FfM", "F"),
  ]),
  legend:
    'a position has 0 to 8, "C", "H", "x" or "-" for covered, "F" or "*" for a flag, "X" for a hit mine and "?"',
};

/** `WIDTHxHEIGHTxMINES`, taken apart. */
export const mineHeader = (line: Line | undefined) =>
  /^(\d{1,9}) *[x×] *(\d{1,9}) *[x×] *(\d{1,9})$/i.exec(line?.text ?? "")?.slice(1);

/** Reads a .mine position, a board as the API gives it, or one as people type it. */
export function readPosition(input: Input): Result<TypedPosition> {
  const head = headOf(input);
  if (isRawvf(head)) return notAPosition();
  const read = allLines(head);
  if (!read.ok) return read;
  if (isEncodedLayout(read.value)) return notAPosition();
  const lines = withoutTitle(read.value);
  const [first] = lines;
  const header = mineHeader(first);
  return first && header ? readMineFile(first.number, header, lines.slice(1)) : readTyped(lines);
}

/** Whether a text was meant as a position, though it may have a slip in it. */
export function seemsPosition(given: readonly Line[]): boolean {
  if (isEncodedLayout(given)) return false;
  const lines = withoutTitle(given);
  const hasHeader = mineHeader(lines[0]) !== undefined;
  const cells = (hasHeader ? withoutNotes(lines.slice(1)) : lines)
    .map(({ text }) => text)
    .join("")
    .replace(/[\s,;"]/g, "");
  if (hasHeader && !cells.includes("*")) return true;
  const foreign = cells.replace(/[\d.*?#_cfhmx-]/gi, "").length;
  const dotsCover = cells.includes(".") && /[1-8]/.test(cells) && !cells.includes("*");
  const hasCover = dotsCover || /[?#_cfhx-]/i.test(cells);
  const mayBeLayout = /[*.-]/.test(cells) && !/\d/.test(cells);
  return hasCover && !mayBeLayout && foreign * 4 < cells.length;
}

function readMineFile(
  line: number,
  header: string[],
  lines: readonly Line[],
): Result<TypedPosition> {
  const grid = readCells(withoutNotes(lines));
  if (!grid.ok) return grid;
  const board = grid.value;
  const [width = "", height = "", mines = ""] = header;
  const mismatch = falseClaim([
    { line, name: "width", stated: width, actual: board[0]?.length ?? 0 },
    { line, name: "height", stated: height, actual: board.length },
  ]);
  return mismatch ?? withMines(board, +mines, line);
}

function readTyped(lines: readonly Line[]): Result<TypedPosition> {
  const size = sizeLineOf(lines);
  if (size && (size.standsOut || !size.fitsAsRow)) {
    const below = readCells(lines.slice(1));
    if (!below.ok) return below;
    const mismatch = wrongSides(size, below.value);
    if (!mismatch) return withMines(below.value, size.mines, size.line);
    if (!size.fitsAsRow) return mismatch;
  }
  const grid = readCells(lines);
  return grid.ok ? ok({ board: grid.value, mines: null }) : grid;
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

  if (has(/[*.]/) && !has(/\d/) && (has(/\*/) || !has(/[C?]/))) return notAPosition();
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

const withoutTitle = (lines: readonly Line[]) => (isProse(lines[0]) ? lines.slice(1) : lines);

/** David Hill's programs write their name and a message below the board. */
function withoutNotes(lines: readonly Line[]): readonly Line[] {
  const notes = lines.findIndex(isProse);
  return notes > 0 ? lines.slice(0, notes) : lines;
}

/** Cells are letters too, so prose takes two that no board shows: one may be a slip. */
function isProse(line: Line | undefined): boolean {
  const start = line?.text.slice(0, 200).replace(/[cfhmx]/gi, "") ?? "";
  return Array.from(start).filter(hasLetter).length >= 2;
}
