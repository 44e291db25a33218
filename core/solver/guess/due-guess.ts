import type { Budget } from "../budget";
import type { Odds } from "../odds/odds";
import type { Position } from "../position";
import { coinToss } from "./coin-toss";
import { type Effort, islandsOf, search } from "./search";

const ISLAND: Effort = { layouts: 1000, width: Infinity, steps: 1_000_000 };

/** A guess that no other move can spare or improve: a coin toss, or the best one on an island. */
export function dueGuess(
  position: Position,
  odds: Odds,
  cells: readonly number[],
  budget: Budget,
): number | undefined {
  const toss = coinToss(position);
  if (toss) return cells.find((cell) => toss.includes(cell));
  for (const island of islandsOf(position, odds)) {
    const own = new Set(island.cells);
    const found = search(
      position,
      island,
      cells.filter((cell) => own.has(cell)),
      ISLAND,
      budget,
    );
    if (found) return found.cell;
  }
  return undefined;
}
