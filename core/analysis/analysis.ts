import type { Reason } from "../contract/words";
import { Budget } from "../solver/budget";
import { bestGuess } from "../solver/guess/best-guess";
import type { Odds } from "../solver/odds/odds";
import { OPEN, type Position, SAFE } from "../solver/position";
import { prove, type Proof } from "../solver/proof/prove";
import { solve } from "../solver/solve";
import { MOVE_STEPS, ODDS_STEPS, placeSteps, type ProofStep } from "./proof";
import { flagsOf, positionOf, type Visible } from "./visible";

/** Up to this many numbers are an overlap, which a player can take in at a glance. */
const FEW = 3;

export interface Analysis {
  exact: boolean;
  probabilities: (number | null)[][];
  move: { action: "open"; row: number; column: number } | null;
  mineProbability: number | null;
  reason: Reason | null;
  because: [row: number, column: number][];
  steps: ProofStep[];
}

export interface Question extends Visible {
  /** The mines are laid after the first open, and away from it. Ignored once a cell is open. */
  readonly protectedFirstOpen?: boolean;
}

/** The odds of every covered cell, the best one to open, and why. Null if no layout fits. */
export function analysePosition(question: Question): Analysis | null {
  const shown = positionOf(question);
  const solved = shown.clone();
  const odds = solve(solved, new Budget(ODDS_STEPS));
  if (odds === null) return null;
  const { grid, states } = solved;
  const isFree = question.protectedFirstOpen && shown.undecided === grid.cells.length;
  const riskOf = (cell: number) => (isFree ? 0 : odds.chances[cell]!);
  const probabilities = grid.rows((cell) => (states[cell] === OPEN ? null : riskOf(cell)));
  const figures = { exact: odds.exact, probabilities };
  if (solved.unopened === 0 && solved.minesLeft === solved.undecided) {
    return { ...figures, move: null, mineProbability: null, reason: null, because: [], steps: [] };
  }

  const proof = bestMove(shown, solved, odds, flagsOf(question, grid));
  const [row, column] = grid.placeOf(proof.cell);
  const steps = placeSteps(proof.steps, grid);
  return {
    ...figures,
    move: { action: "open", row, column },
    mineProbability: riskOf(proof.cell),
    reason: reasonFor(steps.at(-1)),
    because: steps.at(-1)?.numbers ?? [],
    steps,
  };
}

function bestMove(shown: Position, solved: Position, odds: Odds, flags: Set<number>): Proof {
  const budget = new Budget(MOVE_STEPS);
  const safe = solved.cellsIn(SAFE);
  if (safe.length === 0) {
    return { cell: bestGuess(solved, odds, budget, (each) => flags.has(each)), steps: [] };
  }
  // Opening a flagged cell does nothing, so it is the move only if no other is safe.
  const unflagged = safe.filter((cell) => !flags.has(cell));
  return prove(shown, solved, unflagged.length > 0 ? unflagged : safe, budget);
}

function reasonFor(step: ProofStep | undefined): Reason {
  if (!step) return "guess";
  if (step.usesTotal) return "mine_count";
  if (step.numbers.length === 1) return "single";
  return step.numbers.length <= FEW ? "overlap" : "enumeration";
}
