import type { Dimensions } from "../contract/levels";
import { LIMITS } from "../contract/limits";
import { meaning, readGrid } from "./grid";
import type { Line } from "./lines";
import { ok, refuse, type Result, type Unreadable } from "./result";

export const LAYOUT = {
  symbols: new Map([...meaning("*"), ...meaning(".-0123456789", ".")]),
  legend: 'a mine is "*", and a safe cell is ".", "-" or a digit',
};

export const readMineGrid = (lines: readonly Line[]) => readGrid(lines, LAYOUT);

export function dimensionsOf(rows: readonly string[]): Dimensions {
  const mines = rows.join("").replaceAll(".", "").length;
  return { height: rows.length, width: rows[0]?.length ?? 0, mines };
}

/** Rows of `*` and `.`, by asking about each cell in reading order. */
export const rowsOf = (height: number, width: number, isMine: (cell: number) => unknown) =>
  Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => (isMine(row * width + column) ? "*" : ".")).join(
      "",
    ),
  );

/** One bit a cell, from the highest bit of the first byte. */
export const rowsOfBits = (height: number, width: number, bytes: Uint8Array) =>
  rowsOf(height, width, (cell) => (bytes[cell >> 3] ?? 0) & (0x80 >> (cell & 7)));

export function badSize(height: number, width: number): Unreadable | undefined {
  if (Math.min(height, width) >= 1 && Math.max(height, width) <= LIMITS.side) return undefined;
  const reason = `the board is ${width} wide and ${height} high, but a side is 1 to ${LIMITS.side}`;
  return refuse("bad_size", null, reason);
}

/** Whether each digit is the number of `mine` symbols around it. */
export function hasTrueNumbers(rows: readonly string[], mine = "*"): boolean {
  const inRow = (cells = "", column: number) =>
    +(cells[column - 1] === mine) + +(cells[column] === mine) + +(cells[column + 1] === mine);
  return rows.every((cells, row) => {
    for (let column = 0; column < cells.length; column++) {
      const symbol = cells.charAt(column);
      if (symbol < "0" || symbol > "9") continue;
      const around =
        inRow(rows[row - 1], column) + inRow(cells, column) + inRow(rows[row + 1], column);
      if (around !== +symbol) return false;
    }
    return true;
  });
}

export function playable(rows: string[]): Result<string[]> {
  if (!rows.some((row) => row.includes("*"))) {
    return refuse("no_mine", null, "the board has no mine");
  }
  if (!rows.some((row) => row.includes("."))) {
    return refuse("no_safe_cell", null, "the board has no safe cell");
  }
  return ok(rows);
}
