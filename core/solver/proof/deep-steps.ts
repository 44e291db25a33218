// Steps of three numbers or more, and steps that use the mine total.
import type { Budget } from "../budget";
import { type Position, UNDECIDED } from "../position";
import type { Evidence, Inference } from "./inference";
import type { Lens } from "./lens";
import { smallestSubset, withoutSpare } from "./subsets";

const PREMISE_STEPS = 1_000_000;

export class DeepSteps {
  readonly #shown: Position;
  readonly #known: Position;
  readonly #lens: Lens;
  /** All that can be proved, with the goals first. */
  readonly #provable: readonly number[];

  /** `known` is `shown` with what has been proved so far, and grows between calls. */
  constructor(shown: Position, known: Position, lens: Lens, provable: readonly number[]) {
    this.#shown = shown;
    this.#known = known;
    this.#lens = lens;
    this.#provable = provable;
  }

  /** The steps with the fewest numbers, which use the total only if nothing else proves a cell. */
  easiest(budget: Budget): Inference[] {
    const open = this.#provable.filter((cell) => !this.#isKnown(cell));
    const byNumbers = open.filter(this.#lookAtAll(budget));
    const usesTotal = byNumbers.length === 0;
    let best: { cell: number; numbers: readonly number[] }[] = [];
    for (const cell of this.#oneOfEachGroup(usesTotal ? open : byNumbers)) {
      if (budget.isSpent) break;
      const fewest = best[0]?.numbers.length ?? Infinity;
      const { candidates, proves } = this.#search(cell, usesTotal, budget);
      const numbers = smallestSubset(candidates, proves, fewest, budget);
      if (numbers && numbers.length < fewest) best = [];
      if (numbers) best.push({ cell, numbers });
    }
    return best.map(({ cell, numbers }) => this.#inference(cell, { numbers, usesTotal }, budget));
  }

  /** One step to a provable cell. It has no spare number, if the budget allows. */
  directlyTo(cell: number, budget: Budget): Inference {
    const usesTotal = !this.#lookAtAll(budget)(cell);
    const { candidates, proves } = this.#search(cell, usesTotal, budget);
    const numbers = withoutSpare(candidates, proves, budget);
    return this.#inference(cell, { numbers, usesTotal }, budget);
  }

  #isKnown(cell: number): boolean {
    return this.#known.states[cell] !== UNDECIDED;
  }

  /** Also has the lens assume all that is known, for the searches that follow. */
  #lookAtAll(budget: Budget) {
    const proved = this.#provable.filter((cell) => this.#isKnown(cell));
    budget.spend(4 * this.#provable.length);
    return this.#lens
      .assume(proved, budget)
      .look({ numbers: this.#known.clues(), usesTotal: false }, budget);
  }

  /** Cells that touch the same numbers have the same proof. */
  #oneOfEachGroup(cells: readonly number[]): number[] {
    const groups = new Map<string, number>();
    for (const cell of cells) {
      const key = this.#known.cluesAround(cell).join();
      if (!groups.has(key)) groups.set(key, cell);
    }
    return [...groups.values()];
  }

  /** The numbers that may bear on a cell, farthest first, and the test of some of them. */
  #search(cell: number, usesTotal: boolean, budget: Budget) {
    const joined = this.#known.cluesJoinedTo(cell);
    const candidates = [...new Set(usesTotal ? [...joined, ...this.#known.clues()] : joined)];
    budget.spend(100 * candidates.length);
    const proves = (numbers: readonly number[]) =>
      this.#lens.look({ numbers, usesTotal }, budget)(cell);
    return { candidates: candidates.toReversed(), proves };
  }

  #inference(cell: number, evidence: Evidence, budget: Budget): Inference {
    const inSight = evidence.usesTotal
      ? this.#provable
      : [...this.#shown.undecidedAroundAny(evidence.numbers)];
    const share = budget.share(PREMISE_STEPS);
    const premises = withoutSpare(
      inSight.filter((each) => this.#isKnown(each)),
      (some) => this.#lens.assume(some, share).look(evidence, share)(cell),
      share,
    );
    const follows = this.#lens.assume(premises, budget).look(evidence, budget);
    const cells = this.#provable.filter((each) => each === cell || follows(each));
    return { ...evidence, premises, cells, effort: evidence.numbers.length };
  }
}
