import type { Budget } from "../budget";
import type { Odds } from "../odds/odds";
import { type Position, UNDECIDED } from "../position";
import { coinToss } from "./coin-toss";
import { bestEndgameGuess } from "./endgame";
import { bestByLookahead } from "./lookahead";

const ENDGAME_LAYOUTS = 1000;
const ENDGAME_CELLS = 100;
const ENDGAME_STEPS = 3_000_000;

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

  const toss = coinToss(position);
  if (toss) return cells.find((cell) => toss.includes(cell))!;
  if (odds.logLayouts <= Math.log(ENDGAME_LAYOUTS) && cells.length <= ENDGAME_CELLS) {
    const cell = bestEndgameGuess(position, cells, budget.share(ENDGAME_STEPS));
    if (cell !== undefined) return cell;
  }
  return bestByLookahead(position, odds, cells, budget) ?? safestOf(cells, odds);
}

function safestOf(cells: readonly number[], { chances }: Odds): number {
  return cells.reduce((best, cell) => (chances[cell]! < chances[best]! ? cell : best));
}
