// Draws whole layouts until logic finishes one, which gives every no-guess board the same chance.
import type { Budget } from "../budget";
import type { Random } from "../../domain/random";
import type { Draft } from "./draft";
import type { Trial } from "./trial";

export const drawingCost = ({ mines, grid }: Draft): number => 50 + 12 * mines + grid.length / 8;

/** True if the trial's draft now holds a layout that its player finishes. */
export function redraw(trial: Trial, random: Random, budget: Budget): boolean {
  while (!budget.isSpent) {
    trial.draft.draw(random);
    budget.spend(drawingCost(trial.draft));
    if (trial.finishes(budget)) return true;
  }
  return false;
}
