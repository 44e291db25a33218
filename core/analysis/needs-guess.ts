import { Budget } from "../solver/budget";
import { Draft } from "../solver/generate/draft";
import { Trial } from "../solver/generate/trial";
import { Grid } from "../solver/grid";
import { solve } from "../solver/solve";

const STEPS = 30_000_000;

/** Whether logic provably sticks on a layout from this cell. Past the budget, that is not proved. */
export function needsGuess(
  layout: readonly string[],
  start: { row: number; column: number },
): boolean {
  const grid = Grid.of(layout.length, layout[0]!.length);
  const mines = layout.flatMap((text, row) =>
    Array.from(text.matchAll(/\*/g), ({ index }) => grid.cellAt(row, index)),
  );
  const draft = new Draft(grid, mines.length, grid.cellAt(start.row, start.column));
  for (const mine of mines) draft.addMine(mine);
  const [trial, budget] = [new Trial(draft), new Budget(STEPS)];
  trial.restart();
  while (!trial.advance(budget)) {
    const odds = solve(trial.position, budget);
    if (!odds?.exact || budget.isSpent) return false;
    if (trial.position.unopened === 0) return !trial.position.isSettled;
  }
  return false;
}
