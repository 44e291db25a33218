import { MOVE_STEPS, ODDS_STEPS } from "../../worker/advice/analysis";
import { Budget } from "../../worker/solver/budget";
import { Minefield } from "../../worker/solver/generate/minefield";
import { Trial } from "../../worker/solver/generate/trial";
import { Grid } from "../../worker/solver/grid";
import { bestGuess } from "../../worker/solver/guess/best-guess";
import { solve } from "../../worker/solver/solve";
import { seeded } from "./boards";

/** Uniform over all cells but the start, which is the rule `safe`. */
function laySafely(field, below) {
  const { cells } = field.grid;
  for (let left = field.mines; left > 0;) {
    const cell = cells[below(cells.length)];
    if (cell === field.start || field.mined[cell]) continue;
    field.addMine(cell);
    left--;
  }
}

/**
 * Plays from a corner as the hints would: every proved cell, else the best guess. `watch` runs each
 * move that needs more than the two rules. True for a win.
 */
export function playsToWin({ height, width, mines }, seed, watch = (move) => move()) {
  const grid = Grid.of(height, width);
  const field = new Minefield(grid, mines, grid.cellAt(0, 0));
  laySafely(field, seeded(seed));
  const trial = new Trial(field);
  const { position } = trial;
  const survivesMove = () => {
    const odds = solve(position, new Budget(ODDS_STEPS));
    if (!odds.exact) throw new Error(`Game ${seed} reached a position that was not exact.`);
    if (position.unopened > 0 || position.isSettled) return true;
    const cell = bestGuess(position, odds, new Budget(MOVE_STEPS));
    position.markSafe(cell);
    return !field.mined[cell];
  };
  trial.restart();
  while (!trial.advance(new Budget(Infinity))) if (!watch(survivesMove)) return false;
  return true;
}
