import { Grid } from "../grid";

const NO_OPENING = -1;

/** A board whose mines are known, in the terms that count clicks. */
export class Field {
  readonly grid: Grid;
  /** The safe cells, down each column from the left: the order in which ZiNi settles ties. */
  readonly safe: readonly number[];
  /** The zeros of each opening. */
  readonly openings: number[][] = [];
  readonly #mined: Uint8Array;
  /** For a safe cell, 1 more than its number; else 0. */
  readonly #numbers: Uint8Array;
  readonly #openingOf: Int16Array;

  /** From rows of `*` and `.`. */
  constructor(layout: readonly string[]) {
    const grid = Grid.of(layout.length, layout[0]!.length);
    const safe: number[] = [];
    this.grid = grid;
    this.safe = safe;
    this.#mined = new Uint8Array(grid.length);
    this.#numbers = new Uint8Array(grid.length);
    this.#openingOf = new Int16Array(grid.length).fill(NO_OPENING);
    for (let column = 0; column < grid.width; column++) {
      layout.forEach((symbols, row) => {
        if (symbols[column] === "*") this.#mined[grid.cellAt(row, column)] = 1;
        else safe.push(grid.cellAt(row, column));
      });
    }
    for (const cell of safe) this.#numbers[cell] = 1 + this.minesAround(cell).length;
    for (const cell of safe) {
      if (this.isZero(cell) && this.#openingOf[cell] === NO_OPENING) this.#addOpening(cell);
    }
  }

  get threeBV(): number {
    return this.openings.length + this.safe.filter((cell) => this.isLone(cell)).length;
  }

  isZero(cell: number): boolean {
    return this.#numbers[cell] === 1;
  }

  /** Whether a cell is a number that no opening shows. */
  isLone(cell: number): boolean {
    return this.#numbers[cell]! > 1 && !this.grid.around.some((step) => this.isZero(cell + step));
  }

  minesAround(cell: number): number[] {
    return this.#around(cell).filter((near) => this.#mined[near]);
  }

  safeAround(cell: number): number[] {
    return this.#around(cell).filter((near) => this.#numbers[near]);
  }

  /** The openings that a cell borders, as places in `openings`. */
  openingsAround(cell: number): number[] {
    const zeros = this.#around(cell).filter((near) => this.isZero(near));
    return [...new Set(zeros.map((zero) => this.#openingOf[zero]!))];
  }

  #around(cell: number): number[] {
    const cells: number[] = [];
    for (const step of this.grid.around) cells.push(cell + step);
    return cells;
  }

  #addOpening(start: number): void {
    const zeros = [start];
    this.#openingOf[start] = this.openings.length;
    for (const zero of zeros) {
      for (const near of this.#around(zero)) {
        if (!this.isZero(near) || this.#openingOf[near] !== NO_OPENING) continue;
        this.#openingOf[near] = this.openings.length;
        zeros.push(near);
      }
    }
    this.openings.push(zeros);
  }
}
