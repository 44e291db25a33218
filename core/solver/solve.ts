import type { Budget } from "./budget";
import { refineEstimates } from "./odds/estimate";
import { computeOdds, markProved, type Odds } from "./odds/odds";
import { MINE, type Position, UNDECIDED } from "./position";
import { deduce } from "./rules";

/** Marks all that can be proved, and gives the odds of the rest. Null if no layout fits. */
export function solve(position: Position, budget: Budget): Odds | null {
  if (!deduce(position)) return null;
  const odds = computeOdds(position, budget);
  if (odds === null) return null;
  markProved(position, odds);
  if (odds.exact) return odds;

  // Inside a part that was too hard, the rules may get further with what the count has proved.
  if (!deduce(position)) return null;
  position.states.forEach((state, cell) => {
    if (state !== UNDECIDED) odds.chances[cell] = Number(state === MINE);
  });
  refineEstimates(position, odds.chances, budget);
  return odds;
}
