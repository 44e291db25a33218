// A first, quick ranking: by the chance of surviving both this move and the next.
import { ROUNDING } from "../odds/chance";
import { candidatesAmong } from "./candidates";
import { nextSafety } from "./next-safety";
import type { TossRisks } from "./toss-risks";
import type { WhatIf } from "./what-if";

/** The bonus for a guess that surely proves another cell safe. */
const PROGRESS = 0.07;
/** How much of what a cell gains on possible tosses is believed. */
const INSIDE_A_TOSS = 0.9;
const BESIDE_A_TOSS = 0.6;

export const BEST_ALONE = { slack: 1, most: 1 };

interface Scored {
  readonly cell: number;
  readonly score: number;
}

/** Scores that differ only by rounding keep their order. */
export const bestFirst = (scored: readonly Scored[]): number[] =>
  scored
    .toSorted((one, other) =>
      Math.abs(other.score - one.score) > ROUNDING ? other.score - one.score : 0,
    )
    .map(({ cell }) => cell);

/**
 * Up to `most` cells that score at least `slack` of the best, best first. Empty if no candidate can
 * tell anything, or if the budget allows none to be scored.
 */
export function shortlist(
  whatIf: WhatIf,
  cells: readonly number[],
  { inside, beside }: TossRisks,
  { slack, most }: { slack: number; most: number },
): number[] {
  const scored: Scored[] = [];
  let bar = 0;
  for (const cell of candidatesAmong(whatIf.position, whatIf.odds, cells)) {
    const bonus = Math.exp(INSIDE_A_TOSS * inside[cell]! + BESIDE_A_TOSS * beside[cell]!);
    const score = bonus * twoMoveScore(whatIf, cell, bar / bonus);
    if (whatIf.budget.isSpent) break;
    if (score > 0) scored.push({ cell, score });
    bar = Math.max(bar, slack * score);
  }
  return bestFirst(scored.filter(({ score }) => score >= bar)).slice(0, most);
}

/** 0 for a dead cell, which can show only one number, and for one that cannot pass `toBeat`. */
export function twoMoveScore(whatIf: WhatIf, cell: number, toBeat: number): number {
  const safety = 1 - whatIf.odds.chances[cell]!;
  const scoreOf = (survival: number, progress: number) => survival * (1 + PROGRESS * progress);
  if (scoreOf(safety, safety) <= toBeat) return 0;
  let unseen = safety;
  let survival = 0;
  let progress = 0;
  for (const outcome of whatIf.openings(cell)) {
    if (outcome.share > safety - ROUNDING) return 0;
    const next = nextSafety(outcome);
    survival += outcome.share * next;
    if (next === 1) progress += outcome.share;
    unseen -= outcome.share;
    // Even if every number not yet tried proved a safe cell, this one would lose.
    if (scoreOf(survival + unseen, progress + unseen) <= toBeat) return 0;
  }
  return scoreOf(survival, progress);
}
