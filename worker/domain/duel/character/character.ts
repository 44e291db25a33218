import type { CoolTime } from "./cool-time";
import type { Damage, Impact } from "./damage";
import type { Defense } from "./defense";
import type { Mana } from "./mana";
import { Stance, type StanceSnapshot } from "./stance";
import { Vitals, type VitalsSnapshot } from "./vitals";

export type CharacterSnapshot = VitalsSnapshot & StanceSnapshot;
export type Endowment = Pick<CharacterSnapshot, "health" | "mana">;

export class Character {
  readonly #vitals: Vitals;
  readonly #stance: Stance;

  private constructor(vitals: Vitals, stance: Stance) {
    this.#vitals = vitals;
    this.#stance = stance;
  }

  static fresh({ health, mana }: Endowment): Character {
    return Character.restore({ health, maxHealth: health, mana, defense: 0, waits: {} });
  }

  static restore(snapshot: CharacterSnapshot): Character {
    return new Character(new Vitals(snapshot), new Stance(snapshot));
  }

  suffer(hit: Damage): Impact {
    const through = this.#stance.absorb(hit);
    this.#vitals.lose(through);
    return { damage: through.toPoints(), blocked: hit.toPoints() - through.toPoints() };
  }

  guardWith(defense: Defense): void {
    this.#stance.guardWith(defense);
  }

  gain(mana: Mana): void {
    this.#vitals.gain(mana);
  }

  spend(mana: Mana, coolTime: CoolTime): void {
    this.#vitals.spend(mana);
    this.#stance.startCooling(coolTime);
  }

  coolDown(): void {
    this.#stance.coolDown();
  }

  canAfford(mana: Mana): boolean {
    return this.#vitals.canAfford(mana);
  }

  waitFor(coolTime: CoolTime): number {
    return this.#stance.waitFor(coolTime);
  }

  isDown(): boolean {
    return this.#vitals.areGone();
  }

  isHealthierThan(other: Character): boolean {
    return this.#vitals.areHealthierThan(other.#vitals);
  }

  toSnapshot(): CharacterSnapshot {
    return { ...this.#vitals.toSnapshot(), ...this.#stance.toSnapshot() };
  }
}
