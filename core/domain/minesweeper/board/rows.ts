import type { Cell } from "./cell";

/** A text a row and a character a cell: how boards are kept, stored and sent. */
export type Rows = readonly string[];

/** A cell, and what it shows now. */
export type Change = [row: number, column: number, face: string];

export const changeAt = ({ row, column }: Cell, face: string): Change => [row, column, face];

/** Empty beyond the edge. */
export function glyphAt(rows: Rows, { row, column }: Cell): string {
  const text = rows[row];
  return text?.[column] ?? "";
}

export const countIn = (rows: Rows, glyph: string): number =>
  rows.reduce((sum, text) => sum + text.split(glyph).length - 1, 0);

export const cellsOf = (rows: Rows): Cell[] =>
  rows.flatMap((text, row) => Array.from(text, (_glyph, column) => ({ row, column })));

/** The one place where a cell changes. A row that is not touched stays the same text. */
export function painted(rows: Rows, changes: readonly Change[]): string[] {
  const touched: (string[] | undefined)[] = [];
  for (const [row, column, face] of changes) {
    const glyphs = (touched[row] ??= Array.from(rows[row] ?? ""));
    glyphs[column] = face;
  }
  return rows.map((text, row) => joined(touched[row]) ?? text);
}

const joined = (glyphs: string[] | undefined) => glyphs?.join("");
