import { type Action, ACTION_NAMES, termsOf } from "../actions";

/** For each skill that is cooling, how many of its owner's turns it must still sit out. */
export type Waits = Readonly<Partial<Record<Action, number>>>;

export const waitsIn = (offers: readonly { action: Action; waitTurns: number }[]): Waits =>
  Object.fromEntries(offers.map(({ action, waitTurns }) => [action, waitTurns]));

export class CoolTimes {
  readonly #waits: Waits;

  constructor(waits: Waits) {
    this.#waits = waits;
  }

  waitFor(action: Action): number {
    return this.#waits[action] ?? 0;
  }

  /** The turn in which a skill is used does not count toward its own wait. */
  afterUsing(used: Action): CoolTimes {
    const { coolTime } = termsOf(used);
    const waits = ACTION_NAMES.map(
      (action) => [action, action === used ? coolTime : this.waitFor(action) - 1] as const,
    );
    return new CoolTimes(Object.fromEntries(waits.filter(([, turns]) => turns > 0)));
  }

  toSnapshot(): Waits {
    return this.#waits;
  }
}
