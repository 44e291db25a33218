import type { Cell, ChangedCell } from "../../worker/contract/types";

/** A text a row, in the symbols of the API. */
export type Rows = readonly string[];

export const symbolAt = (rows: Rows, { row, column }: Cell): string => rows[row]?.[column] ?? "";
export const isOpen = (symbol: string): boolean => symbol >= "0" && symbol <= "8";
/** Covered and not flagged: what gives way under a click. */
export const isPressable = (symbol: string): boolean => symbol === "C" || symbol === "?";

export const sameCell = (one: Cell | null, other: Cell | null): boolean =>
  one?.row === other?.row && one?.column === other?.column;

export const coveredRows = (height: number, width: number): string[] =>
  Array.from({ length: height }, () => "C".repeat(width));

/** Where a cursor starts, so that a stray Enter opens nothing blind; else the top left corner. */
export function firstOpenCell(rows: Rows): Cell {
  const place = Math.max(0, rows.join("").search(/\d/));
  const width = rows[0]?.length ?? 1;
  return { row: Math.floor(place / width), column: place % width };
}

/** The block of nine around a cell; those off the board have an empty symbol. */
export const around = ({ row, column }: Cell): Cell[] =>
  [-1, 0, 1].flatMap((down) =>
    [-1, 0, 1].map((right) => ({ row: row + down, column: column + right })),
  );

/** The rows after these changes. An untouched row stays the same text, so it is not redrawn. */
export function withCells(rows: Rows, cells: Iterable<ChangedCell>): string[] {
  const touched: (string[] | undefined)[] = [];
  for (const [row, column, symbol] of cells) {
    (touched[row] ??= rows[row]?.split("") ?? [])[column] = symbol;
  }
  return rows.map((text, row) => touched[row]?.join("") ?? text);
}
