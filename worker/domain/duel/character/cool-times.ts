import { CoolTime, type Waits } from "./cool-time";

/** The cool times that are running for one character. */
export class CoolTimes {
  #running: readonly CoolTime[];

  constructor(waits: Waits) {
    this.#running = CoolTime.allOf(waits);
  }

  start(coolTime: CoolTime): void {
    this.#running = [...this.#running, coolTime];
  }

  passTurn(): void {
    const later = this.#running.map((coolTime) => coolTime.aTurnLater());
    this.#running = later.filter((coolTime) => !coolTime.isOver());
  }

  waitFor(coolTime: CoolTime): number {
    const running = this.#running.find((other) => other.isForSameSkillAs(coolTime));
    return running?.toTurns() ?? 0;
  }

  toWaits(): Waits {
    return Object.fromEntries(this.#running.map((coolTime) => coolTime.toEntry()));
  }
}
