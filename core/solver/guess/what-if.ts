import type { Budget } from "../budget";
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

/** Tries suppositions on a scratch copy of a position whose odds are exact. */
export class WhatIf {
  readonly position: Position;
  readonly odds: Odds;
  readonly #budget: Budget;
  readonly #scratch: Position;
  readonly #chances: Float64Array;

  constructor(position: Position, odds: Odds, budget: Budget) {
    this.position = position;
    this.odds = odds;
    this.#budget = budget;
    this.#scratch = position.clone();
    this.#chances = new Float64Array(position.grid.length);
  }

  /** Undefined if no layout fits, or if they cannot be counted within the budget. */
  suppose(change: (scratch: Position) => void): Outcome | undefined {
    if (this.#budget.isSpent) return undefined;
    const position = this.#scratch.copyFrom(this.position);
    change(position);
    const isPossible = deduce(position);
    const decided = this.position.undecided - position.undecided;
    this.#budget.spend(position.grid.length / 16 + 20 * decided);
    const odds = isPossible && computeOdds(position, this.#budget, this.#chances);
    if (!odds || !odds.exact) return undefined;
    return { share: Math.exp(odds.logLayouts - this.odds.logLayouts), position, odds };
  }
}
