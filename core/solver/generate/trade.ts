// A trade empties or fills the undecided cells of one number, by swapping with other undecided cells.
//
// Earlier proofs survive, so play goes on from there: a cell that a rule used and left undecided lay
// in the overlap of two numbers, and a mine there changes both of them alike.
import type { Random } from "../../domain/random";
import { SIZE_OF } from "../masks";
import { UNDECIDED } from "../position";
import type { Trial } from "./trial";

export class Trade {
  readonly #trial: Trial;
  readonly #fills: boolean;
  readonly #cells: number[];

  /** At one of the clues that need the fewest changes. There must be a clue. */
  constructor(trial: Trial, clues: readonly number[], fills: boolean, random: Random) {
    const { masks, needs } = trial.position;
    const sizeAt = (clue: number) => (fills ? SIZE_OF[masks[clue]!]! - needs[clue]! : needs[clue]!);
    const fewest = clues.reduce((least, clue) => Math.min(least, sizeAt(clue)), 8);
    const cheapest = clues.filter((clue) => sizeAt(clue) === fewest);
    this.#cells = trial.position.undecidedAround(takeAny(cheapest, random));
    this.#trial = trial;
    this.#fills = fills;
  }

  get hasPartners(): boolean {
    const { minesLeft, undecided } = this.#trial.position;
    return (this.#fills ? minesLeft : undecided - minesLeft) >= this.#cells.length;
  }

  readonly isPartner = (cell: number): boolean =>
    this.#trial.position.states[cell] === UNDECIDED &&
    this.#isWanted(cell) &&
    !this.#cells.includes(cell);

  make(nextPartner: () => number): void {
    const { draft, position } = this.#trial;
    for (const cell of this.#cells) {
      if (this.#isWanted(cell)) continue;
      const partner = nextPartner();
      const [from, to] = this.#fills ? [partner, cell] : [cell, partner];
      draft.moveMine(from, to);
      position.amendAround(from, -1);
      position.amendAround(to, 1);
    }
  }

  #isWanted(cell: number): boolean {
    return this.#trial.draft.mined[cell] === Number(this.#fills);
  }
}

/** Emptying alone would herd the mines into the last corner, so a trade should then fill. */
export const isRestDenser = ({ position, draft }: Trial): boolean =>
  position.minesLeft * draft.grid.cells.length > draft.mines * position.undecided;

export function takeAny(cells: number[], random: Random): number {
  return cells.splice(random(cells.length), 1)[0]!;
}
