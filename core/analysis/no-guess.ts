import { layNoGuess } from "../solver/generate/generate";
import type { Random } from "../domain/random";
import { Draft } from "../solver/generate/draft";
import { type Grade, layGraded } from "../solver/generate/graded";
import { Grid } from "../solver/grid";

/**
 * Rows of `*` and `.` that logic alone finishes from `start`, or null if none is found within the
 * budget. The start is an opening, unless the mines leave no room for one. With a grade, the board
 * needs just that much reasoning.
 */
export function noGuessLayout(
  { height, width, mines }: { height: number; width: number; mines: number },
  start: { row: number; column: number },
  random: Random,
  grade?: Grade,
): string[] | null {
  const grid = Grid.of(height, width);
  const draft = new Draft(grid, mines, grid.cellAt(start.row, start.column));
  if (!(grade ? layGraded(draft, grade, random) : layNoGuess(draft, random))) return null;
  return grid.rows((cell) => (draft.mined[cell] ? "*" : ".")).map((row) => row.join(""));
}
