import type { Cell } from "../../core/contract/types";
import { clamp } from "./dom";
import type { Tiles } from "./tiles";
import type { InputTarget } from "./types";
import type { Point } from "./viewport";

/** The one cell that takes focus. It is drawn for the keyboard, and not for mouse or finger. */
export class Cursor {
  readonly #tiles: Tiles;
  readonly #board: InputTarget;
  #cell: Cell = { row: 0, column: 0 };

  constructor(tiles: Tiles, board: InputTarget) {
    this.#tiles = tiles;
    this.#board = board;
    const { element, signal } = board;
    for (const event of ["mousedown", "touchstart"]) {
      element.addEventListener(event, () => this.#draw(false), { signal, passive: true });
    }
    addEventListener("keydown", ({ code }) => code === "Tab" && this.#draw(true), { signal });
  }

  cell(): Cell {
    return this.#cell;
  }

  point(): Point {
    const { x = 0, y = 0 } = this.#tiles.at(this.#cell)?.getBoundingClientRect() ?? {};
    return { clientX: x, clientY: y };
  }

  isShown(): boolean {
    return this.#tiles.element.matches(".keyed:focus-within");
  }

  /** Moves as near to the cell as the board reaches, without taking focus. */
  place({ row, column }: Cell): HTMLElement | undefined {
    const { rows } = this.#board.view();
    const previous = this.#tiles.at(this.#cell);
    this.#cell = {
      row: clamp(row, 0, rows.length - 1),
      column: clamp(column, 0, (rows[0]?.length ?? 1) - 1),
    };
    const next = this.#tiles.at(this.#cell);
    previous?.setAttribute("tabindex", "-1");
    next?.setAttribute("tabindex", "0");
    return next;
  }

  focus(cell: Cell): void {
    this.place(cell)?.focus({ preventScroll: true });
  }

  adoptFocus(): void {
    this.focus(this.#cell);
    this.#draw(this.#tiles.element.querySelector("[data-keys] :focus-visible") !== null);
  }

  show(cell: Cell): void {
    this.#draw(true);
    this.focus(cell);
    this.#tiles.at(this.#cell)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  #draw(visible: boolean): void {
    this.#tiles.element.classList.toggle("keyed", visible);
  }
}
