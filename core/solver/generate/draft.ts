import type { Random } from "../../domain/random";
import type { Grid } from "../grid";

/** A layout under construction, with its numbers. */
export class Draft {
  readonly grid: Grid;
  readonly mines: number;
  readonly start: number;
  readonly mined: Uint8Array;
  readonly numbers: Uint8Array;
  /** The cells that may hold a mine. */
  readonly #allowed: Int16Array;

  /** Keeps the start's neighbours clear too, where the mines leave room for that. */
  constructor(grid: Grid, mines: number, start: number) {
    this.grid = grid;
    this.mines = mines;
    this.start = start;
    this.mined = new Uint8Array(grid.length);
    this.numbers = new Uint8Array(grid.length);
    const others = grid.cells.filter((cell) => cell !== start);
    const beyond = others.filter((cell) => !grid.around.includes(cell - start));
    this.#allowed = mines <= beyond.length ? beyond : others;
  }

  /** Lays all the mines afresh and uniformly, by the first steps of a Fisher-Yates shuffle. */
  draw(random: Random): void {
    const allowed = this.#allowed;
    this.mined.fill(0);
    this.numbers.fill(0);
    for (let index = 0; index < this.mines; index++) {
      const pick = index + random(allowed.length - index);
      const cell = allowed[pick]!;
      allowed[pick] = allowed[index]!;
      allowed[index] = cell;
      this.addMine(cell);
    }
  }

  /** A cell that could take a mine. There must be one. */
  anyFreeCell(random: Random): number {
    const free = this.#allowed.filter((cell) => !this.mined[cell]);
    return free[random(free.length)]!;
  }

  addMine(cell: number): void {
    this.#change(cell, 1);
  }

  moveMine(from: number, to: number): void {
    this.#change(from, -1);
    this.#change(to, 1);
  }

  #change(cell: number, change: 1 | -1): void {
    const { numbers } = this;
    const { around } = this.grid;
    this.mined[cell]! += change;
    for (let direction = 0; direction < 8; direction++)
      numbers[cell + around[direction]!]! += change;
  }
}
