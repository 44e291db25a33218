import { Budget } from "../../solver/budget";
import { chainFrom, isBlind } from "../../solver/guess/coin-toss";
import type { Odds } from "../../solver/odds/odds";
import { MINE, type Position, SAFE, UNDECIDED } from "../../solver/position";
import { patternOf } from "../../solver/proof/patterns";
import { prove } from "../../solver/proof/prove";
import type { Step } from "../../solver/proof/step";
import { applySingles } from "../../solver/rules";
import { solve } from "../../solver/solve";
import { positionOf, type Visible } from "../visible";
import type { LessonId } from "./course";

const STEPS = 20_000_000;
/** Any step with the mine total is harder than any without. */
const TOTAL = 1e6;

export const hardnessOf = ({ numbers, usesTotal }: Step): number =>
  numbers.length + (usesTotal ? TOTAL : 0);

export const hardestOf = (steps: readonly Step[]): Step =>
  steps.reduce((hardest, step) => (hardnessOf(step) > hardnessOf(hardest) ? step : hardest));

/** A position as a practised player sees it: the mines that single numbers show count as found. */
export class Scene {
  readonly shown: Position;
  readonly solved: Position;
  readonly odds: Odds;
  readonly #bare: Position;
  readonly #budget: Budget;

  /** The position must be possible. */
  constructor(visible: Visible, budget = new Budget(STEPS)) {
    this.#budget = budget;
    this.#bare = positionOf(visible);
    this.solved = this.#bare.clone();
    this.shown = this.#bare.clone();
    budget.spend(20 * this.shown.grid.length);
    applySingles(this.solved);
    for (const mine of this.solved.cellsIn(MINE)) {
      if (this.shown.states[mine] === UNDECIDED) this.shown.markMine(mine);
    }
    const odds = solve(this.solved, budget);
    if (!odds) throw new RangeError(`No layout of ${visible.mines} mines fits this board.`);
    this.odds = odds;
  }

  /** The proof of the easiest of some cells, which are decided but not found. */
  proofOf(cells: readonly number[]): readonly Step[] {
    return prove(this.shown, this.solved, cells, this.#budget).steps;
  }

  /** What it takes to prove the easiest of some decided cells. */
  lessonOf(cells: readonly number[]): LessonId {
    if (cells.some((cell) => this.shown.states[cell] === MINE)) return "mines";
    return this.lessonOfStep(hardestOf(this.proofOf(cells)));
  }

  lessonOfStep({ numbers, usesTotal, pattern }: Step): LessonId {
    if (usesTotal) return "counting";
    if (pattern === "corner") return "corners";
    if (numbers.length !== 2) return numbers.length === 1 ? "safe" : "chains";
    if (pattern === null) return "pairs";
    if (pattern === "hole") return "holes";
    const isPlain = numbers.every((clue) => this.#bare.needs[clue] === this.shown.needs[clue]);
    return isPlain && patternOf(this.#bare, numbers) === pattern ? pattern : "reduction";
  }

  get safe(): number[] {
    return this.solved.cellsIn(SAFE);
  }

  isToss(cell: number): boolean {
    const { solved } = this;
    return solved.states[cell] === UNDECIDED && isBlind(solved, chainFrom(solved, cell));
  }
}
