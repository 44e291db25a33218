import type { Cell } from "../../core/contract/types";
import { isNumber } from "../../core/domain/minesweeper/board/face";
import { glyphAt } from "../../core/domain/minesweeper/board/rows";
import { percent } from "../text/figures";
import type { BoardView } from "./types";

/** A settled 1 to 8 is written as its letter here, so that it changes when a neighbour does. */
export const SETTLED = " abcdefgh";

const LOOKS: Record<string, string> = {
  F: "flag",
  "?": "question",
  "*": "mine",
  X: "hit",
  "!": "wrong",
  M: "found",
};

export const lookOf = (symbol: string) =>
  isNumber(symbol) ? `open n${symbol}` : (LOOKS[symbol] ?? "covered");
export const printOf = (symbol: string) => (/[1-8?]/.test(symbol) ? symbol : "");

/** Gives one cell's element its look, its print and its label. With an origin, it is animated. */
export function paint(target: HTMLElement, cell: Cell, view: BoardView, origin: Cell | null): void {
  const given = glyphAt(view.rows, cell);
  const settled = SETTLED.indexOf(given);
  const symbol = settled > 0 ? `${settled}` : view.foundMines && given === "F" ? "M" : given;
  const chance = isNumber(symbol) ? null : (view.odds?.[cell.row]?.[cell.column] ?? null);
  const shown = symbol === "F" ? null : chance;
  const odds = shown === null ? "" : ` odds${shown === 0 ? " clear" : ""}`;
  // A number that is only dimmed, or lit again, has not just been opened.
  const isFresh = origin && !target.matches(".open");
  target.className = `cell ${lookOf(symbol)}${odds}${settled > 0 ? " settled" : ""}${isFresh ? " fresh" : ""}`;
  if (isFresh)
    target.style.setProperty(
      "--away",
      `${Math.hypot(cell.row - origin.row, cell.column - origin.column) | 0}`,
    );
  const print = shown === null ? printOf(symbol) : percent(shown);
  if (print || target.firstChild) target.textContent = print;
  if (shown !== null) target.style.setProperty("--chance", shown.toFixed(2));
  target.setAttribute("aria-label", view.describe(cell, symbol, chance));
}
