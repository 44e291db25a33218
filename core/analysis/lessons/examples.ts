// Each lesson's idea, shown once. The solver says what each look proves.
import { Budget } from "../../solver/budget";
import { UNDECIDED } from "../../solver/position";
import { Lens } from "../../solver/proof/lens";
import { takeStep } from "../../solver/proof/step";
import { ODDS_STEPS, type Place, placeSteps, type ProofStep } from "../proof";
import { positionOf } from "../visible";
import { type LessonId, LESSONS } from "./course";
import { type Puzzle, withFlagsFound } from "./puzzle";
import { Scene } from "./scene";

/** Rows are parted by `/`. A look is some numbers, each as the digits of its row and its column. */
const EXAMPLES: Record<LessonId, [mines: number, board: string, ...looks: string[]]> = {
  mines: [7, "0000000/1110000/CC21000/CCC3100/CCCC222/CCCCCCC", "12", "23", "34"],
  safe: [7, "0000000/1110000/CF21000/CCF3100/CCCF222/CCCCCCC", "11", "22"],
  "1-1": [5, "CCCCCC/CCCCCC/111121/000000", "20 21"],
  "1-2": [5, "CCCCCC/CCCCCC/112221/000000", "21 22"],
  "1-2-1": [4, "CCCCC/CCCCC/11211/00000", "21 22", "23", "22"],
  "1-2-2-1": [6, "CCCCCCCC/CCCCCCCC/11122111/00000000", "22 23", "25", "24", "22"],
  reduction: [5, "CCCCC/CCCCC/F2221/11000", "21 22"],
  holes: [4, "CCCCC/CCCCC/CC1CC/11111/00000", "22 32"],
  pairs: [4, "CCCC/C14C/CCCC", "11 12"],
  corners: [6, "CCCCC/CCCCC/113CC/001CC/001CC", "21 22 32"],
  chains: [3, "1C2C1CC/1C2C1CC", "00 02 04"],
  counting: [1, "001CC/001CC", "02"],
  "coin-toss": [5, "CCF21CC/13F21CC/01111CC"],
  guessing: [5, "CCCCCCC/C1CCC3C/CCCCCCC"],
};

/** A lesson about guesses has no steps. */
export function exampleOf(lesson: LessonId): { puzzle: Puzzle; steps: ProofStep[] } {
  const [mines, rows, ...looks] = EXAMPLES[lesson];
  const puzzle = { lesson, task: LESSONS[lesson].task, mines, board: rows.split("/") };
  const known = positionOf(withFlagsFound(puzzle));
  const { solved } = new Scene(puzzle);
  const placeOf = (digits: string): Place => [Number(digits[0]), Number(digits[1])];
  const steps = looks.map((look) => {
    const numbers = look.split(" ").map((digits) => known.grid.cellAt(...placeOf(digits)));
    const evidence = { numbers, usesTotal: lesson === "counting" };
    const follows = new Lens(known, solved).look(evidence, new Budget(ODDS_STEPS));
    return takeStep(known, solved, evidence, known.cellsIn(UNDECIDED).filter(follows));
  });
  return { puzzle, steps: placeSteps(steps, known.grid) };
}
