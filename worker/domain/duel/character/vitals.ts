import type { Damage } from "./damage";
import { Health, type HealthSnapshot } from "./health";
import { Mana } from "./mana";

export interface VitalsSnapshot extends HealthSnapshot {
  readonly mana: number;
}

/** What a character has to live on and to spend. */
export class Vitals {
  #health: Health;
  #mana: Mana;

  constructor(snapshot: VitalsSnapshot) {
    this.#health = Health.restore(snapshot);
    this.#mana = Mana.of(snapshot.mana);
  }

  lose(damage: Damage): void {
    this.#health = this.#health.less(damage);
  }

  gain(mana: Mana): void {
    this.#mana = this.#mana.plus(mana);
  }

  spend(mana: Mana): void {
    this.#mana = this.#mana.less(mana);
  }

  canAfford(mana: Mana): boolean {
    return this.#mana.covers(mana);
  }

  areGone(): boolean {
    return this.#health.isGone();
  }

  areHealthierThan(other: Vitals): boolean {
    return this.#health.exceeds(other.#health);
  }

  toSnapshot(): VitalsSnapshot {
    return { ...this.#health.toSnapshot(), mana: this.#mana.toPoints() };
  }
}
