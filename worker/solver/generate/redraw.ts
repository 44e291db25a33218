// Draws whole layouts until logic finishes one, which gives every no-guess board the same chance.
import type { Budget } from "../budget";
import { computeOdds, markProved } from "../odds/odds";
import type { RandomBelow } from "./minefield";
import type { Trial } from "./trial";

/** True if the trial's field now holds a no-guess layout. */
export function redraw(trial: Trial, randomBelow: RandomBelow, budget: Budget): boolean {
  const { field } = trial;
  const chances = new Float64Array(field.grid.length);
  while (!budget.isSpent) {
    field.draw(randomBelow);
    budget.spend(50 + 12 * field.mines + field.grid.length / 8);
    if (logicFinishes(trial, budget, chances)) return true;
  }
  return false;
}

function logicFinishes(trial: Trial, budget: Budget, chances: Float64Array): boolean {
  const { position } = trial;
  trial.restart();
  while (!trial.advance(budget)) {
    const odds = computeOdds(position, budget, chances)!;
    markProved(position, odds);
    if (position.unopened === 0 || budget.isSpent) return position.isSettled;
  }
  return true;
}
