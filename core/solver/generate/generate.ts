import { Budget } from "../budget";
import type { Random } from "../../domain/random";
import type { Draft } from "./draft";
import { grow } from "./grow";
import { redraw } from "./redraw";
import { repair } from "./repair";
import { Trial } from "./trial";

/** Enough for about a hundred Expert layouts, of which one in eight passes. */
export const REDRAW_STEPS = 800_000;
export const REPAIR_STEPS = 35_000_000;
const GROW_STEPS = 50_000_000;

/** Where a method seldom succeeds, it gets these steps for each cell before the next takes over. */
const STEPS_A_CELL = { redraw: 250, repair: 1500, grow: 50_000 };
/** The shares of mines up to which redrawing mostly succeeds, may succeed, and repair does. */
const DENSITY = { sparse: 0.21, redraw: 0.26, repair: 0.36 };
/** On a board with a shorter side, a few mines make a wall. */
const ROOMY_SIDE = 8;

const densityOf = ({ grid, mines }: Draft) => mines / grid.cells.length;

export const isTooDenseToRepair = (draft: Draft): boolean => densityOf(draft) > DENSITY.repair;

/** Lays the draft's mines so that logic alone finishes it. False if no such layout was found. */
export function layNoGuess(draft: Draft, random: Random): boolean {
  const { height, width, cells } = draft.grid;
  const draws = (steps: number) =>
    mayPassByLuck(draft, 4) && redraw(new Trial(draft, "logic"), random, new Budget(steps));
  const repairs = (steps: number) => repair(new Trial(draft), random, new Budget(steps));
  const grows = (steps: number) => grow(new Trial(draft), random, new Budget(steps));
  if (densityOf(draft) <= DENSITY.sparse && Math.min(height, width) >= ROOMY_SIDE)
    return draws(REDRAW_STEPS) || repairs(REPAIR_STEPS);

  return (
    (densityOf(draft) <= DENSITY.redraw && draws(STEPS_A_CELL.redraw * cells.length)) ||
    (!isTooDenseToRepair(draft) && repairs(STEPS_A_CELL.repair * cells.length)) ||
    grows(Math.min(GROW_STEPS, STEPS_A_CELL.grow * cells.length)) ||
    // Some tiny boards are finished only by more logic than the two rules.
    draws(REDRAW_STEPS)
  );
}

/**
 * The places where logic sticks grow about as cells × density⁴, which is 0.9 for Expert. Past
 * `most`, too few layouts pass to be worth drawing. Small boards are cheap, and often won by the count.
 */
export function mayPassByLuck({ grid, mines }: Draft, most: number): boolean {
  const cells = grid.cells.length;
  return cells <= 100 || cells * (mines / cells) ** 4 <= most;
}
