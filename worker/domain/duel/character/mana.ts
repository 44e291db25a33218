export class Mana {
  readonly #points: number;

  private constructor(points: number) {
    this.#points = points;
  }

  static of(points: number): Mana {
    return new Mana(points);
  }

  covers(cost: Mana): boolean {
    return this.#points >= cost.#points;
  }

  plus(gain: Mana): Mana {
    return new Mana(this.#points + gain.#points);
  }

  less(cost: Mana): Mana {
    return new Mana(this.#points - cost.#points);
  }

  toPoints(): number {
    return this.#points;
  }
}
