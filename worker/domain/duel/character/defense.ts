import { Damage } from "./damage";

export class Defense {
  static readonly NONE = Defense.of(0);

  readonly #stops: Damage;

  private constructor(stops: Damage) {
    this.#stops = stops;
  }

  static of(points: number): Defense {
    return new Defense(Damage.of(points));
  }

  letThrough(hit: Damage): Damage {
    return hit.less(this.#stops);
  }

  toPoints(): number {
    return this.#stops.toPoints();
  }
}
