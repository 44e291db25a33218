import { MAX_LENGTH } from "../grid";
import { seenFromHere, SIZE_OF } from "../masks";
import { OPEN, type Position } from "../position";

/** Never a cell of the board: it lies in the margin. */
export const NONE = 0;

/**
 * The numbers that the sweep has begun but not finished, each in a slot of its own. The states
 * multiply with every one of them, so the order of the sweep aims to keep them few.
 */
export class HalfDone {
  slots = 0;
  readonly slotOf = new Int16Array(MAX_LENGTH);
  readonly #occupants = new Int16Array(MAX_LENGTH);
  readonly #ungrouped: Uint8Array;

  /** `ungrouped` has, for each number, the mask of its cells that the sweep has yet to reach. */
  constructor(ungrouped: Uint8Array) {
    this.#ungrouped = ungrouped;
  }

  begin(clue: number): void {
    let slot = 0;
    while (slot < this.slots && this.#occupants[slot] !== NONE) slot++;
    if (slot === this.slots) this.slots++;
    this.#occupants[slot] = clue;
    this.slotOf[clue] = slot;
  }

  vacate(slot: number): void {
    this.#occupants[slot] = NONE;
  }

  /** The number to finish next: it begins the fewest others, and then has the fewest cells left. */
  next(position: Position): number {
    let best = NONE;
    let least = Infinity;
    for (let slot = 0; slot < this.slots; slot++) {
      const clue = this.#occupants[slot]!;
      if (clue === NONE) continue;
      const begun = this.#begunBy(position, clue);
      if (begun === 0) return clue;
      const cost = 8 * begun + SIZE_OF[this.#ungrouped[clue]!]!;
      if (cost >= least) continue;
      best = clue;
      least = cost;
    }
    return best;
  }

  #begunBy({ states, masks, grid }: Position, clue: number): number {
    const ungrouped = this.#ungrouped;
    let begun = 0;
    for (let place = 0; place < grid.nearby.length; place++) {
      const other = clue + grid.nearby[place]!;
      if (states[other] !== OPEN || ungrouped[other] !== masks[other]) continue;
      if (seenFromHere(place, masks[other]!) & ungrouped[clue]!) begun++;
    }
    return begun;
  }
}
