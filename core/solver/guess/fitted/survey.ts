import { firstDirection, SIZE_OF } from "../../masks";
import type { Odds } from "../../odds/odds";
import { type Position, UNDECIDED } from "../../position";
import { mayTell } from "../next-safety";

/** What the neighbours of a cell promise for the number that it would show. */
export interface Prospect {
  /** About the chance that none of them is a mine, and that all are. */
  readonly blank: number;
  readonly full: number;
  readonly variance: number;
  /** Those that touch no number yet. */
  readonly fresh: number;
}

/** One pass over a position, for the features that are read from it. */
export class Survey {
  readonly position: Position;
  readonly chances: Float64Array;
  readonly logLayouts: number;
  /** 1 for an undecided cell that touches a number. */
  readonly isFrontier: Uint8Array;
  frontier = 0;
  /** The sum of the frontier cells' variances. */
  doubt = 0;
  clues = 0;
  /** Numbers with just two cells left. */
  pairs = 0;
  interiorChance = 0;
  /** The cell with the fewest neighbours among those that touch no number. */
  blankest: number | undefined;
  /** The three safest cells that may tell something, or fewer. */
  readonly safest: number[] = [];

  /** `isFrontier` is room that an earlier survey no longer needs. */
  constructor(
    position: Position,
    { chances, logLayouts }: Odds,
    isFrontier = new Uint8Array(chances.length),
  ) {
    this.position = position;
    this.chances = chances;
    this.logLayouts = logLayouts;
    this.isFrontier = isFrontier.fill(0);
    const { states } = position;
    for (let cell = 0; cell < states.length; cell++) {
      if (position.isClue(cell)) this.#addClue(cell);
    }
    let bar = 1;
    for (let cell = 0; cell < states.length; cell++) {
      if (states[cell] !== UNDECIDED) continue;
      if (!isFrontier[cell]) this.#addInterior(cell);
      if (chances[cell]! < bar && mayTell(position, cell)) bar = this.#addSafest(cell);
    }
  }

  /** Of the safest cell at 0, and so on. A cell that is missing counts as a toss. */
  riskAt(rank: number): number {
    const cell = this.safest[rank];
    return cell === undefined ? 0.5 : this.chances[cell]!;
  }

  prospectOf(cell: number): Prospect {
    const { around } = this.position.grid;
    let [blank, full, variance, fresh] = [1, 1, 0, 0];
    for (let mask = this.position.masks[cell]!; mask !== 0; mask &= mask - 1) {
      const next = cell + around[firstDirection(mask)]!;
      const chance = this.chances[next]!;
      blank *= 1 - chance;
      full *= chance;
      variance += chance * (1 - chance);
      fresh += 1 - this.isFrontier[next]!;
    }
    return { blank, full, variance, fresh };
  }

  #addClue(clue: number): void {
    const { masks, grid } = this.position;
    this.clues++;
    if (SIZE_OF[masks[clue]!] === 2) this.pairs++;
    for (let mask = masks[clue]!; mask !== 0; mask &= mask - 1) {
      const cell = clue + grid.around[firstDirection(mask)]!;
      if (this.isFrontier[cell]) continue;
      this.isFrontier[cell] = 1;
      this.frontier++;
      this.doubt += this.chances[cell]! * (1 - this.chances[cell]!);
    }
  }

  #addInterior(cell: number): void {
    const { masks } = this.position;
    this.interiorChance = this.chances[cell]!;
    const fewest = this.blankest === undefined ? Infinity : SIZE_OF[masks[this.blankest]!]!;
    if (masks[cell] !== 0 && SIZE_OF[masks[cell]!]! < fewest) this.blankest = cell;
  }

  /** Gives the chance that the next one must be below. */
  #addSafest(cell: number): number {
    const { safest, chances } = this;
    let place = Math.min(safest.length, 2);
    for (; place > 0 && chances[safest[place - 1]!]! > chances[cell]!; place--) {
      safest[place] = safest[place - 1]!;
    }
    safest[place] = cell;
    return safest.length < 3 ? 1 : chances[safest[2]!]!;
  }
}
