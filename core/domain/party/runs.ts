/** How far one player has come in a round. */
export interface Run {
  /** Null unless the board is cleared. */
  readonly timeMs: number | null;
  readonly progress: number;
  readonly hits: number;
}

export const isDone = ({ timeMs }: Run): boolean => timeMs !== null;

/** A seat that opened nothing has no place, and beating it earns nothing. */
const tookPart = ({ progress }: Run) => progress > 0;

function isAhead(one: Run, other: Run): boolean {
  if (one.timeMs !== other.timeMs) return (one.timeMs ?? Infinity) < (other.timeMs ?? Infinity);
  if (one.progress !== other.progress) return one.progress > other.progress;
  return one.hits < other.hits;
}

/** Everybody's run in one race round. */
export class Runs {
  readonly #all: readonly Run[];

  constructor(all: readonly Run[]) {
    this.#all = all;
  }

  areAllDone(): boolean {
    return this.#all.length > 0 && this.#all.every(isDone);
  }

  placeOf(run: Run): number | null {
    if (!tookPart(run)) return null;
    return 1 + this.#all.filter((other) => isAhead(other, run)).length;
  }

  /** One for each player left behind, and one for clearing the board. */
  pointsFor(run: Run): number {
    const behind = this.#all.filter(tookPart).filter((other) => isAhead(run, other));
    return behind.length + Number(isDone(run));
  }
}
