// Boards that need just so much reasoning: found by drawing where that works, or else by trades.
import { Budget } from "../budget";
import type { Random } from "../../domain/random";
import type { Draft } from "./draft";
import { isTooDenseToRepair, mayPassByLuck, REDRAW_STEPS, REPAIR_STEPS } from "./generate";
import { grow } from "./grow";
import { drawingCost } from "./redraw";
import { repair } from "./repair";
import { type Reach, Trial } from "./trial";

export type Grade = "easy" | "medium" | "hard";

/** What must finish a board of each grade, and what must not. */
const GRADES: Record<Grade, { enough: Reach; tooLittle?: Reach }> = {
  easy: { enough: "one number" },
  medium: { enough: "two numbers", tooLittle: "one number" },
  hard: { enough: "logic", tooLittle: "two numbers" },
};

/** Lays the draft's mines for a grade. False if no such layout was found. */
export function layGraded(draft: Draft, grade: Grade, random: Random): boolean {
  const { enough, tooLittle } = GRADES[grade];
  const budget = new Budget(REPAIR_STEPS);
  const trial = new Trial(draft, enough);
  const weaker = tooLittle && new Trial(draft, tooLittle);
  const fits = () => trial.finishes(budget) && !weaker?.finishes(budget);

  // Drawing is unbiased, but on Expert a grade is too rare for a page that has only just loaded.
  const draws = mayPassByLuck(draft, 0.5) ? REDRAW_STEPS / 4 : 0;
  while (budget.left > REPAIR_STEPS - draws) {
    draft.draw(random);
    budget.spend(drawingCost(draft));
    if (fits()) return true;
  }
  const lay = isTooDenseToRepair(draft) ? grow : repair;
  while (!budget.isSpent) {
    budget.spend(drawingCost(draft));
    // A trade can undo a proof of three numbers or more, so the board is played once more.
    if (lay(trial, random, budget) && fits()) return true;
  }
  return false;
}
