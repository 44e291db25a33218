// Puzzle sets put "ROWS COLUMNS" or "ROWS COLUMNS MINES" above a grid, and it looks like a row.
import { writtenCells } from "./grid";
import type { Line } from "./lines";
import { refuse, type Unreadable } from "./result";

export interface SizeLine {
  line: number;
  sides: [number, number];
  mines: number | null;
  /** It has as many cells as the row below, each of one digit. */
  fitsAsRow: boolean;
  /** Its numbers stand apart, but the cells below are run together. */
  standsOut: boolean;
}

const NUMBERS = /^[1-9]\d{0,4}$/;

export function sizeLineOf([first, next]: readonly Line[]): SizeLine | undefined {
  if (!first || !next || !/[\s,;]/.test(first.text)) return undefined;
  const written = writtenCells(first);
  const [one, other, mines = null, more] = written.map(Number);
  if (!one || !other || more || !written.every((cell) => NUMBERS.test(cell))) return undefined;
  return {
    line: first.number,
    sides: [one, other],
    mines,
    fitsAsRow:
      writtenCells(next).length === written.length && written.join("").length === written.length,
    standsOut: !/[\s,;]/.test(next.text),
  };
}

/** Either side may come first. */
export function wrongSides(
  { line, sides }: SizeLine,
  rows: readonly string[],
): Unreadable | undefined {
  const [one, other] = sides;
  const height = rows.length;
  const width = rows[0]?.length ?? 0;
  if ((one === height && other === width) || (one === width && other === height)) return undefined;
  const reason = `this seems to be a size, ${one} by ${other}, but the board below is ${height} by ${width}`;
  return refuse("header_mismatch", line, reason);
}
