import { writeBoardText } from "../../core/formats/board-text";
import { colours } from "./colours";

const { blueBright, bold, cyan, dim, green, magenta, red, yellow } = colours;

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
};

export const paint = (symbol: string): string => PAINTS[symbol]?.(symbol) ?? symbol;

export function drawBoard(board: readonly string[], rulers: boolean): string {
  if (!rulers) return writeBoardText(board).trimEnd().replace(/\S/g, paint);
  const width = String(board[0]?.length).length;
  const cells = board.map((row) => Array.from(row, (cell) => " ".repeat(width - 1) + paint(cell)));
  return withRulers(cells, width);
}

/** Numbers the columns and rows from 1, round cells that are each `width` wide. */
export function withRulers(cells: readonly string[][], width: number): string {
  const margin = String(cells.length).length;
  const number = (index: number, room: number) => dim(String(index + 1).padStart(room));
  const top = [" ".repeat(margin + 1), ...(cells[0] ?? []).map((_, at) => number(at, width))];
  const rows = cells.map((row, at) => [`${number(at, margin)} `, ...row]);
  return [top, ...rows].map((line) => line.join(" ")).join("\n");
}
