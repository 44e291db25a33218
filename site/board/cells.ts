import type { Cell } from "../../core/contract/types";
import { neighboursOf } from "../../core/domain/minesweeper/board/cell";
import type { Rows } from "../../core/domain/minesweeper/board/rows";

export const coveredRows = (height: number, width: number): string[] =>
  Array.from({ length: height }, () => "C".repeat(width));

/** Where a cursor starts, so that a stray Enter opens nothing blind; else the top left corner. */
export function firstOpenCell(rows: Rows): Cell {
  const place = Math.max(0, rows.join("").search(/\d/));
  const width = rows[0]?.length ?? 1;
  return { row: Math.floor(place / width), column: place % width };
}

/** The block of nine around a cell; those off the board have an empty symbol. */
export const around = (cell: Cell): Cell[] => [cell, ...neighboursOf(cell)];

export const countOpen = (rows: Rows): number => rows.join("").replace(/[^\dX]+/g, "").length;
