import type { Damage } from "./damage";

export interface HealthSnapshot {
  readonly health: number;
  readonly maxHealth: number;
}

export class Health {
  readonly #points: number;
  readonly #maximum: number;

  private constructor(points: number, maximum: number) {
    this.#points = points;
    this.#maximum = maximum;
  }

  static restore({ health, maxHealth }: HealthSnapshot): Health {
    return new Health(health, maxHealth);
  }

  less(damage: Damage): Health {
    return new Health(Math.max(0, this.#points - damage.toPoints()), this.#maximum);
  }

  isGone(): boolean {
    return this.#points === 0;
  }

  exceeds(other: Health): boolean {
    return this.#points > other.#points;
  }

  toSnapshot(): HealthSnapshot {
    return { health: this.#points, maxHealth: this.#maximum };
  }
}
