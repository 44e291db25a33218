// For dense boards, where mines keep walling play in. Like repair it trades wherever logic is stuck,
// but it spends the safe cells on keeping a way open. What it never reaches ends up as solid mines,
// which the total gives away.
import type { Random } from "../../domain/random";
import type { Budget } from "../budget";
import { MINE, OPEN, UNDECIDED } from "../position";
import type { Draft } from "./draft";
import { drawingCost } from "./redraw";
import { isRestDenser, takeAny, Trade } from "./trade";
import type { Trial } from "./trial";

/** Breaches in a row that reach no further, before a layout is given up. */
const PATIENCE = 30;
/** Where the share of safe cells is lower, play is walled in again after almost every breach. */
const LEAST_SAFE_SHARE = 0.55;
const BLIND_TRIES = 20;

/** True if the trial's draft now holds a no-guess layout. */
export function grow(trial: Trial, random: Random, budget: Budget): boolean {
  const { draft, position } = trial;
  while (!budget.isSpent) {
    draft.draw(random);
    gatherSafeCells(draft, random);
    budget.spend(drawingCost(draft) + 10 * draft.grid.length);
    let leastUnreached = Infinity;
    for (let tries = 0; tries < PATIENCE && !budget.isSpent; tries++) {
      if (playByTrading(trial, random, budget)) return true;
      const unreached = position.undecided - position.minesLeft;
      if (unreached < leastUnreached) [leastUnreached, tries] = [unreached, 0];
      budget.spend(100 + 2 * draft.grid.length);
      if (budget.isSpent || !breach(trial, random)) break;
    }
  }
  return false;
}

/** Where safe cells are scarce, brings the far ones near the start. */
function gatherSafeCells(draft: Draft, random: Random): void {
  const { grid, mined, start } = draft;
  const room = Math.ceil((grid.cells.length - draft.mines) / LEAST_SAFE_SHARE);
  if (room >= grid.cells.length) return;
  const nearestFirst = new Set([start]);
  const isOnBoard = new Set(grid.cells);
  for (const cell of nearestFirst) {
    if (nearestFirst.size >= room) break;
    for (const step of grid.around) if (isOnBoard.has(cell + step)) nearestFirst.add(cell + step);
  }
  const nearMines = [...nearestFirst].filter((cell) => mined[cell]);
  for (const cell of grid.cells)
    if (!mined[cell] && !nearestFirst.has(cell)) draft.moveMine(takeAny(nearMines, random), cell);
}

/** Plays from the start, until the board is finished (true) or no trade is left. */
function playByTrading(trial: Trial, random: Random, budget: Budget): boolean {
  const { position, draft } = trial;
  // With no more clues than this, filling one might close the last way on.
  const fewClues = Math.sqrt(draft.grid.cells.length) / 2;
  trial.restart();
  while (!trial.advance(budget)) {
    const clues = position.clues();
    budget.spend(100 + draft.grid.length / 3 + 4 * clues.length);
    if (clues.length === 0 || budget.isSpent) return false;
    const fills = clues.length > fewClues && isRestDenser(trial);
    let trade = new Trade(trial, clues, fills, random);
    if (!trade.hasPartners) trade = new Trade(trial, clues, !fills, random);
    if (!trade.hasPartners) return false;
    const { isPartner } = trade;
    trade.make(() => anyCell(draft, isPartner, random, budget));
  }
  return true;
}

/** Swaps a mine that walls play in for a safe cell beyond it. That can undo earlier proofs. */
function breach({ position, draft }: Trial, random: Random): boolean {
  const { states, masks, grid } = position;
  const unreached = position.cellsIn(UNDECIDED).filter((cell) => !draft.mined[cell]);
  // The last few safe cells often fit only among the open ones.
  const mayBeInner = random(4) === 0;
  const touchesOpen = (cell: number) => grid.around.some((step) => states[cell + step] === OPEN);
  const wall = position
    .cellsIn(MINE)
    .filter((cell) => (mayBeInner || masks[cell] !== 0) && touchesOpen(cell));
  if (wall.length === 0) return false;
  draft.moveMine(takeAny(wall, random), takeAny(unreached, random));
  return true;
}

/** One of the cells that fit, of which there must be one. Mostly that takes no pass over the board. */
function anyCell(
  { grid: { cells } }: Draft,
  fits: (cell: number) => boolean,
  random: Random,
  budget: Budget,
): number {
  for (let tries = 0; tries < BLIND_TRIES; tries++) {
    const cell = cells[random(cells.length)]!;
    if (fits(cell)) return cell;
  }
  budget.spend(cells.length);
  const fitting = cells.filter(fits);
  return fitting[random(fitting.length)]!;
}
