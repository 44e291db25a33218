/** How a hit divided between a defense and the health behind it. */
export interface Impact {
  readonly damage: number;
  readonly blocked: number;
}

export class Damage {
  readonly #points: number;

  private constructor(points: number) {
    this.#points = points;
  }

  static of(points: number): Damage {
    return new Damage(points);
  }

  less(other: Damage): Damage {
    return new Damage(Math.max(0, this.#points - other.#points));
  }

  toPoints(): number {
    return this.#points;
  }
}
