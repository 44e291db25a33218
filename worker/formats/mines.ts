import type { Dimensions } from "../contract/levels";
import { meaning, readGrid } from "./grid";
import type { Line } from "./lines";
import { accept, refuse, type Result } from "./result";

const LAYOUT = {
  symbols: new Map([...meaning("*"), ...meaning(".-0123456789", ".")]),
  legend: 'a mine is "*", and a safe cell is ".", "-" or a digit',
};

export const readMineGrid = (lines: readonly Line[]) => readGrid(lines, LAYOUT);

export function dimensionsOf(rows: readonly string[]): Dimensions {
  const mines = rows.join("").replaceAll(".", "").length;
  return { height: rows.length, width: rows[0]?.length ?? 0, mines };
}

export function playable(rows: string[]): Result<string[]> {
  if (!rows.some((row) => row.includes("*"))) {
    return refuse("no_mine", null, "the board has no mine");
  }
  if (!rows.some((row) => row.includes("."))) {
    return refuse("no_safe_cell", null, "the board has no safe cell");
  }
  return accept(rows);
}
