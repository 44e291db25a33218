/** What a co-op round gives its team to spend, and each of them for clearing the board. */
export const TEAM = { lives: 3, points: 3 } as const;

export interface Score {
  readonly points: number;
}

/** The running points of a party. */
export class Scores {
  readonly #all: readonly Score[];

  constructor(all: readonly Score[]) {
    this.#all = all;
  }

  rankOf({ points }: Score): number {
    return 1 + this.#all.filter((other) => other.points > points).length;
  }
}
