// A wrong flag spoils every deduction made from it, so a hint names it before anything else.
import { neighboursOf } from "../../domain/minesweeper/board/cell";
import { standsForMine } from "../../domain/minesweeper/board/face";
import { cellsOf, glyphAt } from "../../domain/minesweeper/board/rows";
import { Budget } from "../../solver/budget";
import { SAFE } from "../../solver/position";
import { prove } from "../../solver/proof/prove";
import { solve } from "../../solver/solve";
import { type Place, placeSteps, type ProofStep } from "../proof";
import { flagsOf, isNumber, positionOf, type Visible } from "../visible";
import { SOLVE_STEPS } from "./walk";

/** The flag that is easiest to prove wrong, if the numbers prove any. */
export function wrongFlagIn(visible: Visible): { flag: Place; steps: ProofStep[] } | null {
  const shown = positionOf(visible);
  const { grid } = shown;
  const flags = [...flagsOf(visible, grid)];
  const solved = shown.clone();
  if (flags.length === 0 || !solve(solved, new Budget(SOLVE_STEPS))) return null;
  const wrong = flags.filter((cell) => solved.states[cell] === SAFE);
  if (wrong.length === 0) return null;
  const { cell, steps } = prove(shown, solved, wrong, new Budget(SOLVE_STEPS));
  return { flag: grid.placeOf(cell), steps: placeSteps(steps, grid) };
}

/** A number with too many flags: one of them is wrong, even where nothing tells which. */
export function crowdedNumberIn({ board }: Visible): { place: Place; value: number } | null {
  const crowded = cellsOf(board).find((cell) => {
    const symbol = glyphAt(board, cell);
    if (!isNumber(symbol)) return false;
    const marks = neighboursOf(cell).filter((near) => standsForMine(glyphAt(board, near)));
    return marks.length > Number(symbol);
  });
  if (!crowded) return null;
  return { place: [crowded.row, crowded.column], value: Number(glyphAt(board, crowded)) };
}
