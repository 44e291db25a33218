// Scores the near-safest cells by the chance of surviving both this move and the next.
import type { Budget } from "../budget";
import { SIZE_OF } from "../masks";
import { computeOdds, type Odds } from "../odds/odds";
import { type Position, UNDECIDED } from "../position";
import { deduce } from "../rules";
import { candidatesAmong } from "./candidates";
import { witnessesBetween } from "./coin-toss";

/** The bonus for a guess that surely proves another cell safe. */
const PROGRESS = 0.052;
/** How much the second safest cell counts in the next move's safety: a choice is worth having. */
const RUNNER_UP = 0.2;
const TOSS_DISCOUNT = 0.9;
const MISSING_WALLS = 3;
const ROUNDING = 1e-9;

/** Undefined if no candidate can tell anything, or if the budget allows none to be scored. */
export function bestByLookahead(
  position: Position,
  odds: Odds,
  cells: readonly number[],
  budget: Budget,
): number | undefined {
  const lookahead = new Lookahead(position, odds, budget);
  let best: number | undefined;
  let bestScore = 0;
  for (const cell of candidatesAmong(position, odds, cells)) {
    const discount = 1 + (TOSS_DISCOUNT * lookahead.tossRisk(cell)) / (1 - odds.chances[cell]!);
    const score = discount * lookahead.score(cell, bestScore / discount);
    if (score > bestScore + ROUNDING) [best, bestScore] = [cell, score];
  }
  return best;
}

class Lookahead {
  readonly #position: Position;
  readonly #odds: Odds;
  readonly #budget: Budget;
  readonly #trial: Position;
  readonly #chances: Float64Array;

  constructor(position: Position, odds: Odds, budget: Budget) {
    this.#position = position;
    this.#odds = odds;
    this.#budget = budget;
    this.#trial = position.clone();
    this.#chances = new Float64Array(position.grid.length);
  }

  /** 0 for a dead cell, which can show only one number, and for one that cannot pass `toBeat`. */
  score(cell: number, toBeat: number): number {
    const safety = 1 - this.#odds.chances[cell]!;
    let unseen = safety;
    let survival = 0;
    let progress = 0;
    for (const mines of this.#likeliestFirst(cell)) {
      // Even if every number not yet tried proved a safe cell, this one would lose.
      if ((survival + unseen) * (1 + PROGRESS * (progress + unseen)) <= toBeat) return 0;
      if (this.#budget.isSpent) return 0;
      const trial = this.#trial.copyFrom(this.#position);
      trial.open(cell, mines - trial.needs[cell]!);
      const odds = deduce(trial) && computeOdds(trial, this.#budget, this.#chances);
      if (!odds) continue;
      const share = Math.exp(odds.logLayouts - this.#odds.logLayouts);
      if (!odds.exact || share > safety - ROUNDING) return 0;
      const next = nextSafety(trial, odds);
      survival += share * next;
      if (next === 1) progress += share;
      unseen -= share;
      if (unseen < ROUNDING) break;
    }
    return survival * (1 + PROGRESS * progress);
  }

  tossRisk(cell: number): number {
    const position = this.#position;
    let risk = 0;
    for (const twin of position.undecidedAround(cell)) {
      const walls = witnessesBetween(position, cell, twin);
      if (walls.length > MISSING_WALLS) continue;
      if (walls.some((wall) => position.states[wall] !== UNDECIDED)) continue;
      const trial = this.#trial.copyFrom(position);
      for (const mine of [cell, ...walls]) trial.markMine(mine);
      trial.markSafe(twin);
      const odds = deduce(trial) && computeOdds(trial, this.#budget, this.#chances);
      if (odds && odds.exact) risk += Math.exp(odds.logLayouts - this.#odds.logLayouts);
    }
    return risk;
  }

  /** The counts of further mines round a cell. The likely ones expose a poor cell soonest. */
  #likeliestFirst(cell: number): number[] {
    let expected = 0;
    for (const neighbour of this.#position.undecidedAround(cell)) {
      expected += this.#odds.chances[neighbour]!;
    }
    const counts = [Math.round(expected)];
    const most = SIZE_OF[this.#position.masks[cell]!]!;
    for (let away = 1; away <= most; away++) {
      if (counts[0]! + away <= most) counts.push(counts[0]! + away);
      if (counts[0]! - away >= 0) counts.push(counts[0]! - away);
    }
    return counts;
  }
}

function nextSafety({ states, unopened }: Position, { chances }: Odds): number {
  if (unopened > 0) return 1;
  let least = 1;
  let second = 1;
  for (let cell = 0; cell < states.length; cell++) {
    if (states[cell] !== UNDECIDED || chances[cell]! >= second) continue;
    second = Math.max(least, chances[cell]!);
    least = Math.min(least, chances[cell]!);
  }
  // A safe cell is there, or only mines are left and the game is won.
  if (least === 0 || least === 1) return 1;
  return 1 - least - RUNNER_UP * (second - least);
}
