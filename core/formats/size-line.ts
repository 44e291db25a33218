// A size above a grid, such as "3 2", "3 2 1" or "3x2x1", looks like a row.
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
  /** An x joins its numbers. */
  isCrossed: boolean;
}

const NUMBERS = /^[1-9]\d{0,8}$/;
const CROSSED = /^(\d+) *[x×] *(\d+)(?: *[x×] *(\d+))?$/i;
const SEPARATED = /[\s,;]/;

export function sizeLineOf([first, next]: readonly Line[]): SizeLine | undefined {
  if (!first) return undefined;
  const crossed = CROSSED.exec(first.text.slice(0, 400).replace(/[,;"]/g, ""))
    ?.slice(1)
    .filter(Boolean);
  if (!crossed && !(next && SEPARATED.test(first.text))) return undefined;
  const written = crossed ?? writtenCells(first);
  const [one, other, mines = null, more] = written.map(Number);
  if (!one || !other || more || !written.every((cell) => NUMBERS.test(cell))) return undefined;
  const isOneDigitEach = written.join("").length === written.length;
  return {
    line: first.number,
    sides: [one, other],
    mines,
    fitsAsRow: !crossed && !!next && isOneDigitEach && writtenCells(next).length === written.length,
    standsOut: !SEPARATED.test(next?.text ?? ""),
    isCrossed: crossed !== undefined,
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
