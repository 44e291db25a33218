import { isStrike, pointsOf, type Rolled } from "../actions";
import type { Impact } from "../log";

export interface HealthSnapshot {
  readonly health: number;
  readonly defense: number;
}

/** A fighter's health, and the defense that stands before it. */
export class Health {
  readonly #points: number;
  readonly #defense: number;

  constructor({ health, defense }: HealthSnapshot) {
    this.#points = health;
    this.#defense = defense;
  }

  impactOf(rolled: Rolled): Impact {
    const points = isStrike(rolled.action) ? pointsOf(rolled) : 0;
    const blocked = Math.min(points, this.#defense);
    return { damage: points - blocked, blocked };
  }

  /** A defense serves for one hit. */
  afterHit({ damage }: Impact): Health {
    return new Health({ health: Math.max(0, this.#points - damage), defense: 0 });
  }

  afterDefending(rolled: Rolled): Health {
    return new Health({ health: this.#points, defense: pointsOf(rolled) });
  }

  isGone(): boolean {
    return this.#points === 0;
  }

  exceeds(other: Health): boolean {
    return this.#points > other.#points;
  }

  toSnapshot(): HealthSnapshot {
    return { health: this.#points, defense: this.#defense };
  }
}
