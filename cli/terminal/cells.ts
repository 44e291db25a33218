// At a prompt a cell is "column, row", counted from 1; the API counts both from 0.
import type { Cell } from "../../core/contract/types";

export const nameOfCell = ({ row, column }: Cell): string => `${column + 1}, ${row + 1}`;

export function parseCell(text: string): Cell | undefined {
  const [, column, row] = /^\(? ?(-?\d+)(?: ?, ?| )(-?\d+) ?\)?$/.exec(text) ?? [];
  return column && row ? { row: Number(row) - 1, column: Number(column) - 1 } : undefined;
}

export const symbolAt = (board: readonly string[], { row, column }: Cell): string | undefined =>
  board[row]?.[column];

/** Takes `flag 3, 4` or `flag3,4` apart into its word and the rest. */
export function splitWord(line: string): [word: string, rest: string] {
  const word = /^[\p{L}?]*/u.exec(line)?.[0] ?? "";
  return [word, line.slice(word.length).trim()];
}
