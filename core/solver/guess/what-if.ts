import type { Budget } from "../budget";
import { ROUNDING } from "../odds/chance";
import { computeOdds, type Odds } from "../odds/odds";
import type { Position } from "../position";
import { deduce } from "../rules";

export interface Outcome {
  /** The chance that what was supposed is true. */
  readonly share: number;
  /** These two are overwritten by the next supposition. */
  readonly position: Position;
  readonly odds: Odds;
}

/** Room for one supposition, and for those that are made on top of it. */
class Scratch {
  readonly position: Position;
  readonly chances: Float64Array;
  #deeper: Scratch | undefined;

  constructor(model: Position) {
    this.position = model.clone();
    this.chances = new Float64Array(model.grid.length);
  }

  get deeper(): Scratch {
    return (this.#deeper ??= new Scratch(this.position));
  }
}

/** Tries suppositions on a scratch copy of a position whose odds are exact. */
export class WhatIf {
  readonly position: Position;
  readonly odds: Odds;
  readonly budget: Budget;
  readonly #scratch: Scratch;

  constructor(position: Position, odds: Odds, budget: Budget, scratch = new Scratch(position)) {
    this.position = position;
    this.odds = odds;
    this.budget = budget;
    this.#scratch = scratch;
  }

  /** Supposes more on top of the latest outcome. */
  after({ position, odds }: Outcome): WhatIf {
    return new WhatIf(position, odds, this.budget, this.#scratch.deeper);
  }

  /**
   * Each number that a cell may show, as the mines among its undecided neighbours. The likely ones
   * come first, since they expose a poor cell soonest.
   */
  *openings(cell: number): Generator<Outcome & { readonly mines: number }> {
    const { chances } = this.odds;
    const neighbours = this.position.undecidedAround(cell);
    const expected = neighbours.reduce((sum, neighbour) => sum + chances[neighbour]!, 0);
    let unseen = 1 - chances[cell]!;
    for (const mines of nearestFirst(expected, neighbours.length)) {
      const outcome = this.suppose((scratch) => scratch.open(cell, mines - scratch.needs[cell]!));
      if (!outcome) continue;
      yield { share: outcome.share, position: outcome.position, odds: outcome.odds, mines };
      unseen -= outcome.share;
      if (unseen < ROUNDING) return;
    }
  }

  /** Undefined if no layout fits, or if they cannot be counted within the budget. */
  suppose(change: (scratch: Position) => void): Outcome | undefined {
    if (this.budget.isSpent) return undefined;
    const position = this.#scratch.position.copyFrom(this.position);
    change(position);
    const isPossible = deduce(position);
    const decided = this.position.undecided - position.undecided;
    this.budget.spend(position.grid.length / 16 + 20 * decided);
    const odds = isPossible && computeOdds(position, this.budget, this.#scratch.chances);
    if (!odds || !odds.exact) return undefined;
    return { share: Math.exp(odds.logLayouts - this.odds.logLayouts), position, odds };
  }
}

/** The whole numbers from 0 to `most`, by their distance from `centre`. */
function nearestFirst(centre: number, most: number): number[] {
  const counts: number[] = [];
  for (let below = Math.floor(centre), above = below + 1; counts.length <= most;) {
    const isBelow = above > most || (below >= 0 && centre - below <= above - centre);
    counts.push(isBelow ? below-- : above++);
  }
  return counts;
}
