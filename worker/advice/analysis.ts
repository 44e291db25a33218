import { Budget } from "../solver/budget";
import { explain, type Proof } from "../solver/explain";
import { bestGuess } from "../solver/guess/best-guess";
import type { Odds } from "../solver/odds/odds";
import { MINE, OPEN, type Position, SAFE } from "../solver/position";
import { solve } from "../solver/solve";
import { flagsOf, positionOf, type Visible } from "./visible";

export const ODDS_STEPS = 30_000_000;
export const MOVE_STEPS = 20_000_000;

export interface Analysis {
  exact: boolean;
  probabilities: (number | null)[][];
  move: { action: "open"; row: number; column: number } | null;
  mineProbability: number | null;
  reason: Proof["reason"] | "guess" | null;
  because: [row: number, column: number][];
}

/** The odds of every covered cell, the best one to open, and why. Null if no layout fits. */
export function analysePosition(visible: Visible): Analysis | null {
  const position = positionOf(visible);
  const odds = solve(position, new Budget(ODDS_STEPS));
  if (odds === null) return null;
  const { grid, states } = position;
  const { exact, chances } = odds;
  const probabilities = grid.rows((cell) => (states[cell] === OPEN ? null : chances[cell]!));
  if (position.unopened === 0 && position.minesLeft === position.undecided) {
    return { exact, probabilities, move: null, mineProbability: null, reason: null, because: [] };
  }

  const { cell, reason, clues } = bestMove(visible, position, odds);
  const [row, column] = grid.placeOf(cell);
  return {
    exact,
    probabilities,
    move: { action: "open", row, column },
    mineProbability: chances[cell]!,
    reason,
    because: clues.toSorted((one, other) => one - other).map((clue) => grid.placeOf(clue)),
  };
}

function bestMove(visible: Visible, solved: Position, odds: Odds) {
  const budget = new Budget(MOVE_STEPS);
  const flags = flagsOf(visible, solved.grid);
  const safe = solved.cellsIn(SAFE);
  if (safe.length === 0) {
    const cell = bestGuess(solved, odds, budget, (each) => flags.has(each));
    return { cell, reason: "guess" as const, clues: [] };
  }
  const known = positionOf(visible);
  for (const mine of solved.cellsIn(MINE)) known.markMine(mine);
  const unflagged = safe.filter((cell) => !flags.has(cell));
  return explain(known, unflagged.length > 0 ? unflagged : safe, budget);
}
