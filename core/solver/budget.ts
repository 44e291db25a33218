/**
 * Work is counted in steps, because a Worker's clock stands still while it computes. A step is
 * weighed to take some ten nanoseconds.
 */
export class Budget {
  #left: number;
  readonly #parent: Budget | undefined;

  constructor(steps: number, parent?: Budget) {
    this.#left = steps;
    this.#parent = parent;
  }

  get left(): number {
    return this.#left;
  }

  get isSpent(): boolean {
    return this.#left <= 0;
  }

  spend(steps: number): void {
    this.#left -= steps;
    this.#parent?.spend(steps);
  }

  /** At most `steps` of this budget, so that one task cannot starve the next. */
  share(steps: number): Budget {
    return new Budget(Math.min(steps, this.#left), this);
  }
}
