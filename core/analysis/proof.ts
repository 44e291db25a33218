import type { Analysis } from "../contract/types";
import { Budget } from "../solver/budget";
import type { Grid } from "../solver/grid";
import { MINE, UNDECIDED } from "../solver/position";
import { prove } from "../solver/proof/prove";
import type { Step } from "../solver/proof/step";
import { solve } from "../solver/solve";
import { positionOf, type Visible } from "./visible";

export const ODDS_STEPS = 30_000_000;
export const MOVE_STEPS = 20_000_000;

export type ProofStep = Analysis["steps"][number];
export type Place = ProofStep["numbers"][number];

export interface CellProof {
  isMine: boolean;
  steps: ProofStep[];
}

/** Why one covered cell is a mine, or is safe. Null if the position does not prove either. */
export function proveCell(
  visible: Visible,
  { row, column }: { row: number; column: number },
): CellProof | null {
  const shown = positionOf(visible);
  const cell = shown.grid.cellAt(row, column);
  if (visible.board[row]?.[column] === undefined || shown.states[cell] !== UNDECIDED) return null;
  const solved = shown.clone();
  if (!solve(solved, new Budget(ODDS_STEPS)) || solved.states[cell] === UNDECIDED) return null;
  const { steps } = prove(shown, solved, [cell], new Budget(MOVE_STEPS));
  return { isMine: solved.states[cell] === MINE, steps: placeSteps(steps, shown.grid) };
}

export function placeSteps(steps: readonly Step[], grid: Grid): ProofStep[] {
  const places = (cells: readonly number[]) => cells.map((cell) => grid.placeOf(cell));
  return steps.map(({ numbers, usesTotal, mines, safe, pattern }) => ({
    numbers: places(numbers),
    usesTotal,
    mines: places(mines),
    safe: places(safe),
    pattern,
  }));
}
