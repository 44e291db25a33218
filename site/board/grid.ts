import type { Cell } from "../../worker/contract/types";
import { percent } from "../text/figures";
import { isOpen } from "./cells";
import { element } from "./dom";
import type { BoardView, Note } from "./types";

/** Past this many cells at once, a change is drawn with no animation. */
const MOST_ANIMATED = 300;
/** Past this many cells, rows out of sight are not laid out. */
const LARGE = 1600;

const LOOKS: Record<string, string> = {
  C: "covered",
  F: "flag",
  "?": "question",
  "*": "mine",
  X: "hit",
  "!": "wrong",
  M: "found",
};

const lookOf = (symbol: string) => (isOpen(symbol) ? `open n${symbol}` : LOOKS[symbol]);
const printOf = (symbol: string) =>
  symbol === "?" || (isOpen(symbol) && symbol !== "0") ? symbol : "";

/** The cells, as an ARIA grid. A redraw touches only those that changed. */
export class Grid {
  readonly element = element("grid", "grid");
  #cells: HTMLElement[][] = [];
  #drawn: BoardView | undefined;
  #noted: HTMLElement[] = [];

  at({ row, column }: Cell): HTMLElement | undefined {
    return this.#cells[row]?.[column];
  }

  /** Returns whether the board is of a new size. */
  draw(view: BoardView): boolean {
    const height = view.rows.length;
    const width = view.rows[0]?.length ?? 0;
    const resized = height !== this.#cells.length || width !== this.#cells[0]?.length;
    if (resized) this.#build(height, width);
    const drawn = !resized && this.#drawn?.wording === view.wording ? this.#drawn : undefined;
    const changed = this.#changes(view, drawn);
    const animated = drawn?.odds === view.odds && changed.length <= MOST_ANIMATED;
    for (const cell of changed) this.#paint(cell, view, animated);
    if (drawn?.label !== view.label) this.element.setAttribute("aria-label", view.label);
    this.#drawn = view;
    return resized;
  }

  note(notes: readonly Note[]): void {
    for (const cell of this.#noted) delete cell.dataset.note;
    this.#noted = notes.flatMap((note) => {
      const cell = this.at(note);
      if (cell) cell.dataset.note = note.kind;
      return cell ?? [];
    });
  }

  #build(height: number, width: number): void {
    this.#cells = Array.from({ length: height }, () =>
      Array.from({ length: width }, () => element("cell", "gridcell")),
    );
    const rows = this.#cells.map((cells) => {
      const row = element("row", "row");
      row.append(...cells);
      return row;
    });
    this.element.classList.toggle("large", height * width > LARGE);
    this.element.style.setProperty("--columns", String(width));
    this.element.replaceChildren(...rows);
  }

  #changes({ rows, odds }: BoardView, drawn: BoardView | undefined): Cell[] {
    const changed: Cell[] = [];
    rows.forEach((text, row) => {
      const [oldText, oldOdds, newOdds] = [drawn?.rows[row], drawn?.odds?.[row], odds?.[row]];
      if (text === oldText && newOdds === oldOdds) return;
      for (let column = 0; column < text.length; column++) {
        const same = text[column] === oldText?.[column] && newOdds?.[column] === oldOdds?.[column];
        if (!same) changed.push({ row, column });
      }
    });
    return changed;
  }

  #paint(cell: Cell, view: BoardView, animated: boolean): void {
    const target = this.at(cell);
    if (!target) return;
    const given = view.rows[cell.row]?.[cell.column] ?? "C";
    const symbol = view.foundMines && given === "F" ? "M" : given;
    const chance = isOpen(symbol) ? null : (view.odds?.[cell.row]?.[cell.column] ?? null);
    const shown = symbol === "F" ? null : chance;
    const odds = shown === null ? "" : ` odds${shown === 0 ? " clear" : ""}`;
    target.className = `cell ${lookOf(symbol) ?? "covered"}${odds}${animated ? " fresh" : ""}`;
    const print = shown === null ? printOf(symbol) : percent(shown);
    if (print || target.firstChild) target.textContent = print;
    if (shown !== null) target.style.setProperty("--chance", shown.toFixed(2));
    target.setAttribute("aria-label", view.describe(cell, symbol, chance));
  }
}
