import type { Budget } from "../budget";
import { countBits, SIZE_OF } from "../masks";
import type { Position } from "../position";

/** A set of a region's cells is a bit for each, in two words. */
export const MOST_CELLS = 64;
/** What a cell shows in a layout that has a mine there. */
export const BLAST = 9;

export interface Region {
  readonly cells: readonly number[];
  readonly mines: number;
}

/** The ways to lay a region's mines. Here a cell is an index into the region. */
export class Layouts {
  /** For each layout, its mines among the first 32 cells, and among the rest. */
  readonly low: Int32Array;
  readonly high: Int32Array;
  readonly #position: Position;
  readonly #cells: readonly number[];
  readonly #shown: (Uint8Array | undefined)[];

  /** Undefined if there are more than `most`, or if the budget runs out. */
  static of(
    position: Position,
    { cells, mines }: Region,
    most: number,
    budget: Budget,
  ): Layouts | undefined {
    // Number by number, so that a wrong choice is found out soon; cells with no number come last.
    const clues = new Set(cells.flatMap((cell) => position.cluesJoinedTo(cell)));
    const order = [...new Set([...position.undecidedAroundAny([...clues]), ...cells])];
    const cluesOf = order.map((cell) => position.cluesAround(cell));
    const indexes = order.map((cell) => cells.indexOf(cell));
    const needs = position.needs.slice();
    const rooms = position.masks.map((mask) => SIZE_OF[mask]!);
    const lows: number[] = [];
    const highs: number[] = [];

    function extend(place: number, left: number, low: number, high: number): void {
      budget.spend(2);
      if (left > order.length - place || budget.isSpent || lows.length > most) return;
      if (place === order.length) {
        lows.push(low);
        highs.push(high);
        return;
      }
      const around = cluesOf[place]!;
      let mayBeMine = left > 0;
      let mayBeSafe = true;
      for (const clue of around) {
        mayBeMine &&= needs[clue]! > 0;
        mayBeSafe &&= needs[clue]! < rooms[clue]!;
        rooms[clue]!--;
      }
      if (mayBeSafe) extend(place + 1, left, low, high);
      if (mayBeMine) {
        const index = indexes[place]!;
        for (const clue of around) needs[clue]!--;
        extend(place + 1, left - 1, low | lowBit(index), high | highBit(index));
        for (const clue of around) needs[clue]!++;
      }
      for (const clue of around) rooms[clue]!++;
    }

    extend(0, mines, 0, 0);
    if (budget.isSpent || lows.length > most) return undefined;
    return new Layouts(position, cells, lows, highs);
  }

  private constructor(position: Position, cells: readonly number[], low: number[], high: number[]) {
    this.#position = position;
    this.#cells = cells;
    this.low = Int32Array.from(low);
    this.high = Int32Array.from(high);
    this.#shown = cells.map(() => undefined);
  }

  get count(): number {
    return this.low.length;
  }

  get cells(): number {
    return this.#cells.length;
  }

  /** For each layout, what a cell would show, less the known mines. */
  shownBy(index: number): Uint8Array {
    return (this.#shown[index] ??= this.#numbersOf(index));
  }

  #numbersOf(index: number): Uint8Array {
    const { low, high } = this;
    const around = this.#position
      .undecidedAround(this.#cells[index]!)
      .map((cell) => this.#cells.indexOf(cell));
    const lowAround = around.reduce((bits, each) => bits | lowBit(each), 0);
    const highAround = around.reduce((bits, each) => bits | highBit(each), 0);
    const [lowOwn, highOwn] = [lowBit(index), highBit(index)];
    const shown = new Uint8Array(this.count);
    for (let layout = 0; layout < shown.length; layout++) {
      const isMine = (low[layout]! & lowOwn) | (high[layout]! & highOwn);
      shown[layout] = isMine
        ? BLAST
        : countBits(low[layout]! & lowAround) + countBits(high[layout]! & highAround);
    }
    return shown;
  }
}

export const lowBit = (index: number): number => (index < 32 ? 1 << index : 0);
export const highBit = (index: number): number => (index < 32 ? 0 : 1 << index);
