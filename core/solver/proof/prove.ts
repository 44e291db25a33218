// The proof that is easiest to follow: first by its hardest step, then by how many steps it takes.
import type { Budget } from "../budget";
import { MINE, type Position, SAFE, UNDECIDED } from "../position";
import { applySingles, deduce } from "../rules";
import { DeepSteps } from "./deep-steps";
import type { Inference } from "./inference";
import { Lens, markAsIn } from "./lens";
import { type Derivation, shortestDerivation } from "./shortest";
import { pairSteps, singleSteps } from "./simple-steps";
import { type Step, takeStep } from "./step";
import { withoutSpare } from "./subsets";

/** The parts of a proof's budget that its searches may take. Dropping spare steps has the rest. */
const SHARES = { easiest: 0.5, direct: 0.2, shortest: 0.1 };

export interface Proof {
  readonly cell: number;
  readonly steps: readonly Step[];
}

/** Proves the easiest of `goals`, which are undecided in `shown` and decided in `solved`. */
export function prove(
  shown: Position,
  solved: Position,
  goals: readonly number[],
  budget: Budget,
): Proof {
  return new Prover(shown, solved, budget).prove(goals);
}

class Prover {
  readonly #shown: Position;
  readonly #solved: Position;
  readonly #budget: Budget;
  readonly #steps: number;
  #lens: Lens | undefined;

  constructor(shown: Position, solved: Position, budget: Budget) {
    this.#shown = shown;
    this.#solved = solved;
    this.#budget = budget;
    this.#steps = budget.left;
  }

  prove(goals: readonly number[]): Proof {
    const inferences = this.#inferencesTo(goals);
    const derivation = shortestDerivation(inferences, goals, this.#share("shortest"));
    return { cell: derivation.goal, steps: this.#describe(this.#withoutSpareSteps(derivation)) };
  }

  #share(task: keyof typeof SHARES): Budget {
    return this.#budget.share(SHARES[task] * this.#steps);
  }

  /** Most proofs never need one. */
  get #lazyLens(): Lens {
    return (this.#lens ??= new Lens(this.#shown, this.#solved));
  }

  /** Allows ever harder steps until a goal is in reach. */
  #inferencesTo(goals: readonly number[]): Inference[] {
    const [shown, solved] = [this.#shown, this.#solved];
    const known = shown.clone();
    const isReached = () => goals.some((goal) => known.states[goal] !== UNDECIDED);
    applySingles(known);
    if (isReached()) return singleSteps(shown, known);

    deduce(known);
    const provable = [...solved.cellsIn(SAFE), ...solved.cellsIn(MINE)];
    const covered = [...new Set([...goals, ...provable])].filter(
      (cell) => shown.states[cell] === UNDECIDED,
    );
    const finder = new DeepSteps(shown, known, this.#lazyLens, covered);
    const budget = this.#share("easiest");
    const deep: Inference[] = [];
    while (!isReached()) {
      const found = budget.isSpent ? [] : finder.easiest(budget);
      if (found.length === 0) found.push(finder.directlyTo(goals[0]!, this.#share("direct")));
      for (const { cells } of found) for (const cell of cells) markAsIn(solved, known, cell);
      deduce(known);
      deep.push(...found);
    }
    return [...singleSteps(shown, known), ...pairSteps(shown, known), ...deep];
  }

  /** What one step finds by the way can make another needless. */
  #withoutSpareSteps({ goal, steps }: Derivation): readonly Inference[] {
    let kept = steps;
    const reachesGoal = (some: readonly Inference[]) => {
      const taken = this.#replay(some);
      const last = taken.findIndex(({ cells }) => cells.includes(goal));
      if (last >= 0) kept = taken.slice(0, last + 1);
      return last >= 0;
    };
    withoutSpare(steps, reachesGoal, this.#budget);
    return kept;
  }

  /** The steps with what each still proves, now that others may be missing. */
  #replay(steps: readonly Inference[]): Inference[] {
    const budget = this.#budget;
    const known = new Set<number>();
    return steps.map((step) => {
      budget.spend(30 + 3 * step.premises.length);
      let { cells } = step;
      if (!step.premises.every((cell) => known.has(cell))) {
        const isSingle = step.numbers.length === 1 && !step.usesTotal;
        cells = isSingle
          ? []
          : cells.filter(this.#lazyLens.assume(known, budget).look(step, budget));
      }
      for (const cell of cells) known.add(cell);
      return { ...step, cells };
    });
  }

  #describe(steps: readonly Inference[]): Step[] {
    const known = this.#shown.clone();
    return steps
      .map((step) => takeStep(known, this.#solved, step, step.cells))
      .filter(({ mines, safe }) => mines.length + safe.length > 0);
  }
}
