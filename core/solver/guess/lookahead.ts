// Scores the near-safest cells by the chance of surviving both this move and the next.
import type { Budget } from "../budget";
import type { Odds } from "../odds/odds";
import { type Position, UNDECIDED } from "../position";
import { candidatesAmong } from "./candidates";
import { witnessesBetween } from "./coin-toss";
import { nextSafety } from "./next-safety";
import { WhatIf } from "./what-if";

/** The bonus for a guess that surely proves another cell safe. */
const PROGRESS = 0.07;
/** How much of a cell's risk is forgiven where it is a coin toss, and so due anyway. */
const TOSS_DISCOUNT = 0.9;
/** A toss that needs more unknown mines than this to wall it in is too unlikely to count. */
const MISSING_WALLS = 3;
const ROUNDING = 1e-9;

/** Undefined if no candidate can tell anything, or if the budget allows none to be scored. */
export function bestByLookahead(
  position: Position,
  odds: Odds,
  cells: readonly number[],
  budget: Budget,
): number | undefined {
  const whatIf = new WhatIf(position, odds, budget);
  let best: number | undefined;
  let bestScore = 0;
  for (const cell of candidatesAmong(position, odds, cells)) {
    const bonus = 1 + (TOSS_DISCOUNT * tossRisk(whatIf, cell)) / (1 - odds.chances[cell]!);
    const score = bonus * twoMoveScore(whatIf, cell, bestScore / bonus);
    if (budget.isSpent) break;
    if (score > bestScore + ROUNDING) [best, bestScore] = [cell, score];
  }
  return best;
}

/** 0 for a dead cell, which can show only one number, and for one that cannot pass `toBeat`. */
function twoMoveScore(whatIf: WhatIf, cell: number, toBeat: number): number {
  const safety = 1 - whatIf.odds.chances[cell]!;
  let unseen = safety;
  let survival = 0;
  let progress = 0;
  for (const mines of likeliestCounts(whatIf, cell)) {
    // Even if every number not yet tried proved a safe cell, this one would lose.
    if ((survival + unseen) * (1 + PROGRESS * (progress + unseen)) <= toBeat) return 0;
    const outcome = whatIf.suppose((scratch) => scratch.open(cell, mines - scratch.needs[cell]!));
    if (!outcome) continue;
    if (outcome.share > safety - ROUNDING) return 0;
    const next = nextSafety(outcome);
    survival += outcome.share * next;
    if (next === 1) progress += outcome.share;
    unseen -= outcome.share;
    if (unseen < ROUNDING) break;
  }
  return survival * (1 + PROGRESS * progress);
}

/** How many undecided neighbours may be mines. The likely counts expose a poor cell soonest. */
function likeliestCounts({ position, odds }: WhatIf, cell: number): number[] {
  const neighbours = position.undecidedAround(cell);
  const expected = neighbours.reduce((sum, neighbour) => sum + odds.chances[neighbour]!, 0);
  return [...neighbours.keys(), neighbours.length].toSorted(
    (one, other) => Math.abs(one - expected) - Math.abs(other - expected),
  );
}

/** The chance that a cell holds a mine, and has a safe twin that no number could tell from it. */
function tossRisk(whatIf: WhatIf, cell: number): number {
  const { position } = whatIf;
  let risk = 0;
  for (const twin of position.undecidedAround(cell)) {
    const walls = witnessesBetween(position, cell, twin);
    if (walls.length > MISSING_WALLS) continue;
    if (walls.some((wall) => position.states[wall] !== UNDECIDED)) continue;
    const outcome = whatIf.suppose((scratch) => {
      for (const mine of [cell, ...walls]) scratch.markMine(mine);
      scratch.markSafe(twin);
    });
    risk += outcome?.share ?? 0;
  }
  return risk;
}
