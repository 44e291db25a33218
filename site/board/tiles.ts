import type { Cell } from "../../core/contract/types";
import { element } from "./dom";
import { paint } from "./paint";
import type { BoardView, Note } from "./types";
import type { Viewport } from "./viewport";

/** Past this many cells at once, a change is drawn with no animation. */
const MOST_ANIMATED = 300;
/** Past this many cells, rows out of sight are not laid out. */
const LARGE = 1600;
/** How many cells out of sight catch up in each frame after a big change. */
const CATCH_UP = 500;

/** The cells, as an ARIA grid. A redraw touches only those that changed. */
export class Tiles {
  readonly element = element("grid", "grid");
  #cells: HTMLElement[][] = [];
  #drawn: BoardView | undefined;
  #noted: HTMLElement[] = [];
  #behind: Cell[] = [];
  #frame = 0;
  readonly #viewport: Viewport;

  constructor(viewport: Viewport) {
    this.#viewport = viewport;
  }

  at({ row, column }: Cell): HTMLElement | undefined {
    return this.#cells[row]?.[column];
  }

  /** A change ripples out from `origin`. Returns whether the board is of a new size. */
  draw(view: BoardView, origin: Cell): boolean {
    const height = view.rows.length;
    const width = view.rows[0]?.length ?? 0;
    const resized = height !== this.#cells.length || width !== this.#cells[0]?.length;
    if (resized) this.#build(height, width);
    const drawn = !resized && this.#drawn?.wording === view.wording ? this.#drawn : undefined;
    const changed = this.#changes(view, drawn);
    const animated = drawn?.odds === view.odds && changed.length <= MOST_ANIMATED;
    if (drawn?.label !== view.label) this.element.setAttribute("aria-label", view.label);
    this.#drawn = view;
    if (resized || changed.length <= LARGE) this.#paint(changed, animated ? origin : null);
    else this.#paintInSightFirst(this.#behindWith(changed), 0);
    return resized;
  }

  note(notes: readonly Note[]): void {
    for (const cell of this.#noted) {
      for (const name of ["note", "label", "striped"]) delete cell.dataset[name];
    }
    this.#noted = notes.flatMap((note) => {
      const cell = this.at(note);
      if (!cell) return [];
      cell.dataset.note = note.kind;
      if (note.label) cell.dataset.label = note.label;
      if (note.isStriped) cell.dataset.striped = "";
      return cell;
    });
  }

  #build(height: number, width: number): void {
    this.#behind = [];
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

  #paint(cells: readonly Cell[], origin: Cell | null): void {
    for (const cell of cells) {
      const target = this.at(cell);
      if (target && this.#drawn) paint(target, cell, this.#drawn, origin);
    }
  }

  #behindWith(changed: Cell[]): Cell[] {
    if (this.#behind.length === 0) return changed;
    const byElement = new Map([...this.#behind, ...changed].map((cell) => [this.at(cell), cell]));
    return [...byElement.values()];
  }

  /** Ten thousand cells at once would hold up the frame, and most of them are scrolled away. */
  #paintInSightFirst(cells: readonly Cell[], others: number): void {
    const inSight = this.#viewport.sight();
    const hidden = cells.filter((cell) => !inSight(cell));
    this.#paint([...cells.filter(inSight), ...hidden.slice(0, others)], null);
    this.#behind = hidden.slice(others);
    cancelAnimationFrame(this.#frame);
    if (this.#behind.length === 0) return;
    // The first callback comes before this change has been seen, so it adds nothing to it.
    const catchUp = () => this.#paintInSightFirst(this.#behind, CATCH_UP);
    this.#frame = requestAnimationFrame(() => {
      if (others > 0) catchUp();
      else this.#frame = requestAnimationFrame(catchUp);
    });
  }
}
