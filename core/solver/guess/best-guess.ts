import type { Budget } from "../budget";
import type { Odds } from "../odds/odds";
import { type Position, UNDECIDED } from "../position";
import { dueGuess } from "./due-guess";
import { rankByEvaluation } from "./fitted/evaluation";
import { BEST_ALONE, shortlist } from "./lookahead";
import { safestFirst } from "./candidates";
import { type Effort, search } from "./search";
import { tossRisks } from "./toss-risks";
import { WhatIf } from "./what-if";

const SMALL_ENDGAME: Effort = { layouts: 400, width: Infinity, steps: 3_000_000 };
const LARGE_ENDGAME: Effort = { layouts: 30_000, width: 1, steps: 6_000_000 };
const TOSS_STEPS = 5_000_000;

/** Which cells of the quick ranking get a closer look. A search can tell a long shot's worth. */
const TO_SEARCH = { slack: 0.9, most: 7 };
export const TO_EVALUATE = { slack: 0.955, most: 6 };
/** With no more cells decided than this, the evaluation was not found to beat the quick ranking. */
const OPENING_CELLS = 2;

/**
 * The cell to open in a solved position with no safe cell, but with one that may be. Among equally
 * good cells, one that `isAvoided` comes last.
 */
export function bestGuess(
  position: Position,
  odds: Odds,
  budget: Budget,
  isAvoided: (cell: number) => boolean = () => false,
): number {
  // Every choice below takes the first of equals, so this one order settles all ties.
  const avoidedLast = (some: readonly number[]) => [
    ...some.filter((cell) => !isAvoided(cell)),
    ...some.filter(isAvoided),
  ];
  const cells = avoidedLast(position.cellsIn(UNDECIDED));
  if (!odds.exact) return safestOf(cells, odds);

  const reaches = (effort: Effort) => odds.logLayouts <= Math.log(effort.layouts);
  const searched = (firstCells: readonly number[], effort: Effort) =>
    search(position, { cells, mines: position.minesLeft }, firstCells, effort, budget)?.cell;

  const perfect =
    dueGuess(position, odds, cells, budget) ??
    (reaches(SMALL_ENDGAME)
      ? searched(avoidedLast(safestFirst(cells, odds)), SMALL_ENDGAME)
      : undefined);
  if (perfect !== undefined) return perfect;

  const risks = tossRisks(new WhatIf(position, odds, budget.share(TOSS_STEPS)), cells);
  const whatIf = new WhatIf(position, odds, budget);
  if (reaches(LARGE_ENDGAME)) {
    const likely = shortlist(whatIf, cells, risks, TO_SEARCH);
    const cell = likely.length > 1 ? searched(likely, LARGE_ENDGAME) : likely[0];
    if (cell !== undefined) return cell;
  }
  if (risks.due.length > 0) return cells.find((cell) => risks.due.includes(cell))!;
  const isOpening = position.decided <= OPENING_CELLS;
  const close = shortlist(whatIf, cells, risks, isOpening ? BEST_ALONE : TO_EVALUATE);
  const ranked = close.length > 1 ? rankByEvaluation(whatIf, close, risks) : close;
  return ranked[0] ?? safestOf(cells, odds);
}

function safestOf(cells: readonly number[], { chances }: Odds): number {
  return cells.reduce((best, cell) => (chances[cell]! < chances[best]! ? cell : best));
}
