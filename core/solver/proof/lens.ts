import type { Budget } from "../budget";
import { computeOdds, proveByNumbers } from "../odds/odds";
import { MINE, OPEN, type Position, SAFE, UNDECIDED } from "../position";
import type { Evidence } from "./inference";

/** Looks at a position through a few of its numbers, with all the others hidden. */
export class Lens {
  readonly #solved: Position;
  readonly #hidden: Position;
  readonly #scratch: Position;
  readonly #chances: Float64Array;

  /** `solved` is `shown` with all that can be proved marked. */
  constructor(shown: Position, solved: Position) {
    this.#solved = solved;
    this.#hidden = shown.clone();
    this.#hidden.changed.clear();
    for (const clue of shown.clues()) this.#hidden.states[clue] = SAFE;
    this.#scratch = this.#hidden.clone();
    this.#chances = new Float64Array(shown.grid.length);
  }

  /** Takes just these cells as known from now on. */
  assume(cells: Iterable<number>, budget: Budget): this {
    const scratch = this.#scratch.copyFrom(this.#hidden);
    for (const cell of cells) markAsIn(this.#solved, scratch, cell);
    budget.spend(scratch.grid.length / 16 + 6 * (this.#hidden.undecided - scratch.undecided));
    return this;
  }

  /** Tells of any cell whether the evidence decides it, until the next look. */
  look({ numbers, usesTotal }: Evidence, budget: Budget): (cell: number) => boolean {
    const { states } = this.#scratch;
    const chances = this.#chances;
    budget.spend(50 + 4 * numbers.length);
    for (const clue of numbers) states[clue] = OPEN;
    (usesTotal ? computeOdds : proveByNumbers)(this.#scratch, budget, chances);
    for (const clue of numbers) states[clue] = SAFE;
    return (cell) => states[cell] === UNDECIDED && (chances[cell] === 0 || chances[cell] === 1);
  }
}

/** Gives an undecided cell the state that it has in `solved`. */
export function markAsIn(solved: Position, position: Position, cell: number): void {
  if (position.states[cell] !== UNDECIDED) return;
  if (solved.states[cell] === MINE) position.markMine(cell);
  else position.markSafe(cell);
}
