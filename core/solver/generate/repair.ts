// Where random layouts almost never pass, plays one and moves mines wherever logic is stuck.
import type { Budget } from "../budget";
import { MINE, OPEN, UNDECIDED } from "../position";
import type { Random } from "../../domain/random";
import { isRestDenser, takeAny, Trade } from "./trade";
import type { Trial } from "./trial";

/** True if the trial's draft now holds a no-guess layout. */
export function repair(trial: Trial, random: Random, budget: Budget): boolean {
  const { draft } = trial;
  draft.draw(random);
  while (!budget.isSpent) {
    trial.restart();
    do {
      if (trial.advance(budget)) return true;
      budget.spend(100 + draft.grid.length);
    } while (!budget.isSpent && settleOneNumber(trial, random));
    budget.spend(100 + draft.grid.length);
    if (!breachWall(trial, random)) draft.draw(random);
  }
  return false;
}

function settleOneNumber(trial: Trial, random: Random): boolean {
  const { position } = trial;
  const clues = position.clues();
  if (clues.length === 0) return false;
  const isDense = isRestDenser(trial);
  return [isDense, !isDense].some((fills) => {
    const trade = new Trade(trial, clues, fills, random);
    if (!trade.hasPartners) return false;
    const partners = position.cellsIn(UNDECIDED).filter(trade.isPartner);
    trade.make(() => takeAny(partners, random));
    return true;
  });
}

/**
 * When the undecided cells are walled off, or too few to trade, moves a mine that stands between
 * them and the open ones to anywhere else. That can undo earlier proofs, so the trial starts again.
 */
function breachWall({ position, draft }: Trial, random: Random): boolean {
  const { states, masks, grid } = position;
  const touchesOpen = (cell: number) => grid.around.some((step) => states[cell + step] === OPEN);
  const wall = position.cellsIn(MINE).filter((cell) => masks[cell] !== 0 && touchesOpen(cell));
  if (wall.length === 0) return false;
  draft.moveMine(takeAny(wall, random), draft.anyFreeCell(random));
  return true;
}
