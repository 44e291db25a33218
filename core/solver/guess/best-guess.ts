import type { Budget } from "../budget";
import type { Odds } from "../odds/odds";
import { type Position, UNDECIDED } from "../position";
import { dueGuess } from "./due-guess";
import { rankByEvaluation } from "./fitted/evaluation";
import { shortlist } from "./lookahead";
import { type Effort, search } from "./search";
import { tossRisks } from "./toss-risks";
import { WhatIf } from "./what-if";

const SMALL_ENDGAME: Effort = { layouts: 400, width: Infinity, steps: 3_000_000 };
const LARGE_ENDGAME: Effort = { layouts: 20_000, width: 2, steps: 10_000_000 };
const SLACK = 0.955;
const SHORTLIST = 6;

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
  const undecided = position.cellsIn(UNDECIDED);
  const cells = [...undecided.filter((cell) => !isAvoided(cell)), ...undecided.filter(isAvoided)];
  if (!odds.exact) return safestOf(cells, odds);

  const searched = (firstCells: readonly number[], effort: Effort) =>
    odds.logLayouts <= Math.log(effort.layouts)
      ? search(position, { cells, mines: position.minesLeft }, firstCells, effort, budget)?.cell
      : undefined;
  const certain =
    dueGuess(position, odds, cells, budget) ?? searched(safestFirst(cells, odds), SMALL_ENDGAME);
  if (certain !== undefined) return certain;

  const whatIf = new WhatIf(position, odds, budget);
  const risks = tossRisks(whatIf, cells);
  if (risks.due.length > 0) return cells.find((cell) => risks.due.includes(cell))!;
  const close = shortlist(whatIf, cells, risks, SLACK).map(({ cell }) => cell);
  if (close.length < 2) return close[0] ?? safestOf(cells, odds);
  const ranked = rankByEvaluation(whatIf, close.slice(0, SHORTLIST), risks);
  return searched(ranked, LARGE_ENDGAME) ?? ranked[0]!;
}

const safestFirst = (cells: readonly number[], { chances }: Odds) =>
  cells.toSorted((one, other) => chances[one]! - chances[other]!);

function safestOf(cells: readonly number[], { chances }: Odds): number {
  return cells.reduce((best, cell) => (chances[cell]! < chances[best]! ? cell : best));
}
