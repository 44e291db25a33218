import { Roll } from "./roll";

export interface Bounds {
  readonly min: number;
  readonly max: number;
}

/** The points that an action can come to: a multiple of the roll. */
export class RollRange {
  static readonly PLAIN = new RollRange(1);

  readonly #factor: number;

  private constructor(factor: number) {
    this.#factor = factor;
  }

  static times(factor: number): RollRange {
    return new RollRange(factor);
  }

  pointsFor(roll: Roll): number {
    return this.#factor * roll.toPips();
  }

  toBounds(): Bounds {
    return { min: this.pointsFor(Roll.LOWEST), max: this.pointsFor(Roll.HIGHEST) };
  }
}
