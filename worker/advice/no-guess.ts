import { layNoGuess } from "../solver/generate/generate";
import { Minefield, type RandomBelow } from "../solver/generate/minefield";
import { Grid } from "../solver/grid";

/**
 * Rows of `*` and `.` that logic alone finishes from `start`, or null if none is found within the
 * budget. The start is an opening, unless the mines leave no room for one.
 */
export function noGuessLayout(
  { height, width, mines }: { height: number; width: number; mines: number },
  start: { row: number; column: number },
  randomBelow: RandomBelow,
): string[] | null {
  const grid = Grid.of(height, width);
  const field = new Minefield(grid, mines, grid.cellAt(start.row, start.column));
  if (!layNoGuess(field, randomBelow)) return null;
  return grid.rows((cell) => (field.mined[cell] ? "*" : ".")).map((row) => row.join(""));
}
