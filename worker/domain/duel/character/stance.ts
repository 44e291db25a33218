import type { CoolTime, Waits } from "./cool-time";
import { CoolTimes } from "./cool-times";
import type { Damage } from "./damage";
import { Defense } from "./defense";

export interface StanceSnapshot {
  readonly defense: number;
  readonly waits: Waits;
}

/** What a character's earlier actions have left behind. */
export class Stance {
  #defense: Defense;
  readonly #coolTimes: CoolTimes;

  constructor({ defense, waits }: StanceSnapshot) {
    this.#defense = Defense.of(defense);
    this.#coolTimes = new CoolTimes(waits);
  }

  guardWith(defense: Defense): void {
    this.#defense = defense;
  }

  /** Answers with what gets through. A defense serves for one hit. */
  absorb(hit: Damage): Damage {
    const through = this.#defense.letThrough(hit);
    this.#defense = Defense.NONE;
    return through;
  }

  startCooling(coolTime: CoolTime): void {
    this.#coolTimes.start(coolTime);
  }

  coolDown(): void {
    this.#coolTimes.passTurn();
  }

  waitFor(coolTime: CoolTime): number {
    return this.#coolTimes.waitFor(coolTime);
  }

  toSnapshot(): StanceSnapshot {
    return { defense: this.#defense.toPoints(), waits: this.#coolTimes.toWaits() };
  }
}
