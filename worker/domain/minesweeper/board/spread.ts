import type { Position } from "../grid/position";
import type { Blocks } from "./blocks";

export type Ways = 4 | 8;

const REACH = {
  4: (position: Position) => position.sides(),
  8: (position: Position) => position.neighbours(),
};

/** How an opened zero opens what is around it. */
export class Spread {
  readonly #ways: Ways;

  private constructor(ways: Ways) {
    this.#ways = ways;
  }

  static of(ways: Ways): Spread {
    return new Spread(ways);
  }

  /** The list of opened blocks is also the work list, so a large board needs no deep stack. */
  openFrom(starts: readonly Position[], blocks: Blocks): Position[] {
    const opened = blocks.open(starts);
    for (const position of opened) opened.push(...this.#openAround(position, blocks));
    return opened;
  }

  toWays(): Ways {
    return this.#ways;
  }

  #openAround(position: Position, blocks: Blocks): Position[] {
    const block = blocks.at(position);
    const reach = REACH[this.#ways];
    return block.isZero() ? blocks.open(reach(position)) : [];
  }
}
