import { Budget } from "../budget";
import type { Minefield, RandomBelow } from "./minefield";
import { redraw } from "./redraw";
import { repair } from "./repair";
import { Trial } from "./trial";

/** Enough for about a hundred Expert layouts, of which one in eight passes. */
const REDRAW_STEPS = 800_000;
const REPAIR_STEPS = 35_000_000;

/** Lays the field's mines so that logic alone finishes it. False if no such layout was found. */
export function layNoGuess(field: Minefield, randomBelow: RandomBelow): boolean {
  const trial = new Trial(field);
  if (mayPassByLuck(field) && redraw(trial, randomBelow, new Budget(REDRAW_STEPS))) return true;
  return repair(trial, randomBelow, new Budget(REPAIR_STEPS));
}

/**
 * The places where logic sticks grow about as cells × density⁴, which is 0.9 for Expert. Past 4,
 * too few layouts pass to be worth drawing. Small boards are cheap, and often won by the count.
 */
function mayPassByLuck({ grid, mines }: Minefield): boolean {
  const cells = grid.cells.length;
  return cells <= 100 || cells * (mines / cells) ** 4 <= 4;
}
