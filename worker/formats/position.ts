import { meaning, readGrid } from "./grid";
import { falseClaim } from "./header";
import { allLines, hasLetter, headOf, type Input, type Line } from "./lines";
import { accept, refuse, type Result } from "./result";

export interface Position {
  /** Rows of 0 to 8, `C`, `F` and `?`. */
  board: string[];
  /** Only a .mine header tells. */
  mines: number | null;
}

const POSITION = {
  symbols: new Map([...meaning("012345678?"), ...meaning("CcHh", "C"), ...meaning("Ff", "F")]),
  legend: 'a position has 0 to 8, "C" or "H" for covered, "F" for a flag and "?"',
};

/** `WIDTHxHEIGHTxMINES`, taken apart. */
export const mineHeader = (line: Line | undefined) =>
  /^(\d{1,9}) *[x×] *(\d{1,9}) *[x×] *(\d{1,9})$/i.exec(line?.text ?? "")?.slice(1);

/** Reads a .mine position, or a board as the API gives it. */
export function readPosition(input: Input): Result<Position> {
  const read = allLines(headOf(input));
  if (!read.ok) return read;
  const lines = isTitle(read.value[0]) ? read.value.slice(1) : read.value;
  const [first] = lines;
  const header = mineHeader(first);
  const grid = readGrid(header ? lines.slice(1) : lines, POSITION);
  if (!grid.ok) return grid;
  const board = grid.value;
  if (!first || !header) return accept({ board, mines: null });

  const [width = "", height = "", mines = ""] = header;
  const line = first.number;
  const mismatch = falseClaim([
    { line, name: "width", stated: width, actual: board[0]?.length ?? 0 },
    { line, name: "height", stated: height, actual: board.length },
  ]);
  if (mismatch) return mismatch;
  const covered = board.join("").replace(/\d/g, "").length;
  if (+mines > covered) {
    const reason = `the header gives ${mines} mines, but the board has room for ${covered}`;
    return refuse("header_mismatch", line, reason);
  }
  return accept({ board, mines: +mines });
}

/** Cells are letters too, so a title takes two that no board shows: one may be a slip. */
function isTitle(line: Line | undefined): boolean {
  const start = line?.text.slice(0, 200).replace(/[cfhx]/gi, "") ?? "";
  return Array.from(start).filter(hasLetter).length >= 2;
}
