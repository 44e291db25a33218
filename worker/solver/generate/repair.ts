// Where random layouts almost never pass, plays one and moves mines wherever logic is stuck.
import type { Budget } from "../budget";
import { SIZE_OF } from "../masks";
import { MINE, OPEN, UNDECIDED } from "../position";
import type { RandomBelow } from "./minefield";
import type { Trial } from "./trial";

/** True if the trial's field now holds a no-guess layout. */
export function repair(trial: Trial, randomBelow: RandomBelow, budget: Budget): boolean {
  const { field } = trial;
  field.draw(randomBelow);
  while (!budget.isSpent) {
    trial.restart();
    do {
      if (trial.advance(budget)) return true;
      budget.spend(100 + field.grid.length);
    } while (!budget.isSpent && settleOneNumber(trial, randomBelow));
    budget.spend(100 + field.grid.length);
    if (!breachWall(trial, randomBelow)) field.draw(randomBelow);
  }
  return false;
}

/**
 * Empties or fills the undecided cells of one number, by trading with other undecided cells.
 *
 * Earlier proofs survive, so play goes on from here: a cell that a rule used and left undecided lay
 * in the overlap of two numbers, and a mine there changes both of them alike.
 */
function settleOneNumber(trial: Trial, randomBelow: RandomBelow): boolean {
  const { position, field } = trial;
  // Balance: emptying alone would herd the mines into the last corner, so fill while the undecided
  // cells are denser than the board.
  const isDense = position.minesLeft * field.grid.cells.length > field.mines * position.undecided;
  return trade(trial, isDense, randomBelow) || trade(trial, !isDense, randomBelow);
}

function trade({ position, field }: Trial, fills: boolean, randomBelow: RandomBelow): boolean {
  const { masks, needs } = position;
  const trades = (clue: number) => (fills ? SIZE_OF[masks[clue]!]! - needs[clue]! : needs[clue]!);
  const clues = position.clues();
  if (clues.length === 0) return false;
  const fewest = clues.reduce((least, clue) => Math.min(least, trades(clue)), 8);
  const cheapest = clues.filter((clue) => trades(clue) === fewest);
  const cells = position.undecidedAround(takeAny(cheapest, randomBelow));

  const isWanted = (cell: number) => field.mined[cell] === Number(fills);
  const partners = position
    .cellsIn(UNDECIDED)
    .filter((cell) => isWanted(cell) && !cells.includes(cell));
  if (partners.length < fewest) return false;
  for (const cell of cells) {
    if (isWanted(cell)) continue;
    const partner = takeAny(partners, randomBelow);
    const [from, to] = fills ? [partner, cell] : [cell, partner];
    field.moveMine(from, to);
    position.amendAround(from, -1);
    position.amendAround(to, 1);
  }
  return true;
}

/**
 * When the undecided cells are walled off, or too few to trade, moves a mine that stands between
 * them and the open ones to anywhere else. That can undo earlier proofs, so the trial starts again.
 */
function breachWall({ position, field }: Trial, randomBelow: RandomBelow): boolean {
  const { states, masks, grid } = position;
  const touchesOpen = (cell: number) => grid.around.some((step) => states[cell + step] === OPEN);
  const wall = position.cellsIn(MINE).filter((cell) => masks[cell] !== 0 && touchesOpen(cell));
  if (wall.length === 0) return false;
  field.moveMine(takeAny(wall, randomBelow), field.anyFreeCell(randomBelow));
  return true;
}

function takeAny(cells: number[], randomBelow: RandomBelow): number {
  return cells.splice(randomBelow(cells.length), 1)[0]!;
}
