// Judges an answer to a puzzle, with what it takes to show the verdict on the board.
import { Budget } from "../../solver/budget";
import type { Odds } from "../../solver/odds/odds";
import { MINE, type Position, UNDECIDED } from "../../solver/position";
import { prove } from "../../solver/proof/prove";
import { solve } from "../../solver/solve";
import { mineChances } from "../mine-chances";
import {
  MOVE_STEPS,
  ODDS_STEPS,
  type Place,
  placeSteps,
  type ProofStep,
  proveCell,
} from "../proof";
import { positionOf } from "../visible";
import { NEAR_ENOUGH, type Puzzle, withFlagsFound } from "./puzzle";
import { Scene } from "./scene";

/** With no more cells than this in doubt, a layout is shown whole, so that its mines can be counted. */
const FEW_CELLS = 16;
const MOST_CELLS_LAID = 60;

export type Verdict = { readonly isRight: boolean } & (
  | { readonly kind: "proof"; readonly isMine: boolean; readonly steps: ProofStep[] }
  /** Mines that fit every number, and make the answer wrong. */
  | { readonly kind: "layout"; readonly mines: Place[] }
  | { readonly kind: "odds"; readonly risk: number }
);

/** Any right answer is accepted. The cell must be covered. */
export function judgeAnswer(puzzle: Puzzle, [row, column]: Place): Verdict {
  const visible = withFlagsFound(puzzle);
  if (puzzle.task === "toss" || puzzle.task === "guess") {
    const isRight = bestGuesses(puzzle).some((place) => `${place}` === `${[row, column]}`);
    return { isRight, kind: "odds", risk: mineChances(puzzle)[row]![column]! };
  }
  const wantsMine = puzzle.task === "flag";
  const proof = proveCell(visible, { row, column });
  if (proof) return { isRight: proof.isMine === wantsMine, kind: "proof", ...proof };
  const position = positionOf(visible);
  const mines = layAgainst(position, position.grid.cellAt(row, column), !wantsMine);
  return {
    isRight: false,
    kind: "layout",
    mines: mines.map((mine) => position.grid.placeOf(mine)),
  };
}

/** The right answers to a puzzle that has no safe cell. */
export function bestGuesses(puzzle: Puzzle): Place[] {
  const scene = new Scene(puzzle);
  const { chances } = scene.odds;
  const cells = scene.solved.cellsIn(UNDECIDED);
  const least = Math.min(...cells.map((cell) => chances[cell]!));
  const isBest = (cell: number) =>
    puzzle.task === "toss" ? scene.isToss(cell) : chances[cell]! < least + NEAR_ENOUGH;
  return cells.filter(isBest).map((cell) => scene.solved.grid.placeOf(cell));
}

/** The proof of the easiest answer to a puzzle that has one. */
export function easiestProof(puzzle: Puzzle): ProofStep[] {
  const shown = positionOf(withFlagsFound(puzzle));
  const { solved, safe } = new Scene(puzzle);
  const mines = solved.cellsIn(MINE).filter((cell) => shown.states[cell] === UNDECIDED);
  const goals = puzzle.task === "flag" ? mines : safe;
  return placeSteps(prove(shown, solved, goals, new Budget(MOVE_STEPS)).steps, shown.grid);
}

/** Supposes a cell's content, then settles the cells beside numbers, each the likelier way. */
function layAgainst(position: Position, cell: number, isMine: boolean): number[] {
  const isSmall = position.undecided <= MOST_CELLS_LAID;
  const clues = isSmall ? position.clues() : position.cluesJoinedTo(cell);
  const tied = clues.flatMap((clue) => position.undecidedAround(clue));
  const others = position.undecided <= FEW_CELLS ? position.cellsIn(UNDECIDED) : [];
  const cells = [...new Set([cell, ...tied, ...others])].slice(0, MOST_CELLS_LAID);
  const budget = new Budget(ODDS_STEPS);
  let odds: Odds | null = null;
  for (const next of cells) {
    if (position.states[next] !== UNDECIDED) continue;
    if (odds ? odds.chances[next]! > 0.5 : isMine) position.markMine(next);
    else position.markSafe(next);
    odds = solve(position, budget);
    if (!odds?.exact) break;
  }
  return cells.filter((each) => position.states[each] === MINE);
}
