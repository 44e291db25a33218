import { Budget } from "../solver/budget";
import { OPEN } from "../solver/position";
import { solve } from "../solver/solve";
import { flagsOf, positionOf, type Visible } from "./visible";

/** A turn may ask many times, so each answer gets a small part of a second. */
const STEPS = 2_000_000;

/** The chance of a mine in each covered cell, where `F` is a mine that has been found. */
export function mineChances(visible: Visible): (number | null)[][] {
  const position = positionOf(visible);
  const found = flagsOf(visible, position.grid);
  for (const cell of found) position.markMine(cell);
  const odds = solve(position, new Budget(STEPS));
  if (odds === null) throw new RangeError(`No layout of ${visible.mines} mines fits this board.`);
  return position.grid.rows((cell) =>
    position.states[cell] === OPEN || found.has(cell) ? null : odds.chances[cell]!,
  );
}
