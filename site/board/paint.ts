import type { Cell } from "../../worker/contract/types";
import { percent } from "../text/figures";
import { isOpen, symbolAt } from "./cells";
import type { BoardView } from "./types";

const LOOKS: Record<string, string> = {
  F: "flag",
  "?": "question",
  "*": "mine",
  X: "hit",
  "!": "wrong",
  M: "found",
};

const lookOf = (symbol: string) =>
  isOpen(symbol) ? `open n${symbol}` : (LOOKS[symbol] ?? "covered");
const printOf = (symbol: string) => (/[1-8?]/.test(symbol) ? symbol : "");

/** Gives one cell's element its look, its print and its label. */
export function paint(target: HTMLElement, cell: Cell, view: BoardView, animated: boolean): void {
  const given = symbolAt(view.rows, cell);
  const symbol = view.foundMines && given === "F" ? "M" : given;
  const chance = isOpen(symbol) ? null : (view.odds?.[cell.row]?.[cell.column] ?? null);
  const shown = symbol === "F" ? null : chance;
  const odds = shown === null ? "" : ` odds${shown === 0 ? " clear" : ""}`;
  target.className = `cell ${lookOf(symbol)}${odds}${animated ? " fresh" : ""}`;
  const print = shown === null ? printOf(symbol) : percent(shown);
  if (print || target.firstChild) target.textContent = print;
  if (shown !== null) target.style.setProperty("--chance", shown.toFixed(2));
  target.setAttribute("aria-label", view.describe(cell, symbol, chance));
}
