import type { Field } from "./field";

export interface Click {
  readonly action: "open" | "flag" | "chord";
  readonly cell: number;
}

/** A field being cleared by someone who knows its mines. A click that is not needed is not made. */
export class Clearing {
  readonly clicks: Click[] = [];
  readonly #field: Field;
  /** Open cells, and flagged mines. */
  readonly #done: Uint8Array;

  constructor(field: Field) {
    this.#field = field;
    this.#done = new Uint8Array(field.grid.length);
  }

  isDone(cell: number): boolean {
    return this.#done[cell] === 1;
  }

  /** Gives the cells that it opens. */
  open(cell: number): number[] {
    if (!this.isDone(cell)) this.clicks.push({ action: "open", cell });
    return this.#spread([cell]);
  }

  /** Opens the cell, flags its mines and chords. Gives the cells that change. */
  chord(cell: number): number[] {
    const itself = this.open(cell);
    const opened = this.#spread(this.#field.safeAround(cell));
    if (opened.length === 0) return itself;
    const mines = this.#field.minesAround(cell).filter((mine) => !this.isDone(mine));
    for (const mine of mines) {
      this.#done[mine] = 1;
      this.clicks.push({ action: "flag", cell: mine });
    }
    this.clicks.push({ action: "chord", cell });
    return [...itself, ...mines, ...opened];
  }

  #spread(starts: readonly number[]): number[] {
    const opened: number[] = [];
    const open = (cell: number) => {
      if (!this.isDone(cell)) opened.push(cell);
      this.#done[cell] = 1;
    };
    starts.forEach(open);
    for (const cell of opened) {
      if (this.#field.isZero(cell)) this.#field.safeAround(cell).forEach(open);
    }
    return opened;
  }
}
