import type { Cell } from "../../core/contract/types";
import { writeBoardText } from "../../core/formats/board-text";
import { colours } from "./colours";
import { COLUMNS } from "./wrap";

const { blueBright, bold, cyan, dim, green, inverse, magenta, red, yellow } = colours;

const PAINTS: Record<string, (text: string) => string> = {
  0: dim,
  1: blueBright,
  2: green,
  3: red,
  4: magenta,
  5: yellow,
  6: cyan,
  7: bold,
  8: bold,
  F: (text) => bold(red(text)),
  "?": (text) => bold(yellow(text)),
  // A review's marks.
  "@": (text) => inverse(red(text)),
  "+": (text) => inverse(green(text)),
};

const paint = (symbol: string): string => PAINTS[symbol]?.(symbol) ?? symbol;

export function drawBoard(board: readonly string[], rulers: boolean, from?: Cell): string {
  if (!rulers) return writeBoardText(board).trimEnd().replace(/\S/g, paint);
  const columns = board[0]?.length ?? 0;
  const roomy = String((from?.column ?? 0) + columns).length;
  const width = columnsThatFit(board.length, roomy) >= columns ? roomy : 1;
  const cells = board.map((row) => Array.from(row, (cell) => " ".repeat(width - 1) + paint(cell)));
  return withRulers(cells, width, from);
}

/** How many cells of this width fit on a line, beside the numbers of the rows. */
export const columnsThatFit = (rows: number, width: number): number =>
  Math.floor((COLUMNS - String(rows).length - 1) / (width + 1));

/**
 * Numbers the columns and rows round cells that are each `width` wide, and start at `from` on their
 * board. A column's number that is wider than its cells is written downwards.
 */
export function withRulers(
  cells: readonly string[][],
  width: number,
  from: Cell = { row: 0, column: 0 },
): string {
  const margin = String(from.row + cells.length).length;
  const numbers = (cells[0] ?? []).map((_, at) => String(from.column + at + 1));
  const digits = numbers.at(-1)?.length ?? 0;
  const rulers =
    digits <= width
      ? [numbers]
      : Array.from({ length: digits }, (_, at) =>
          numbers.map((text) => text.at(at - digits) ?? ""),
        );
  const top = rulers.map((ruler) => [
    " ".repeat(margin + 1),
    ...ruler.map((text) => dim(text.padStart(width))),
  ]);
  const rows = cells.map((row, at) => [
    `${dim(String(from.row + at + 1).padStart(margin))} `,
    ...row,
  ]);
  return [...top, ...rows].map((line) => line.join(" ")).join("\n");
}
