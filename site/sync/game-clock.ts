import type { Clock } from "./platform";

/** The page's time for one game. It begins as the date, and setting the device's clock does not move it. */
export class GameClock {
  readonly #clock: Clock;
  #offsetMs: number;

  constructor(clock: Clock) {
    this.#clock = clock;
    this.#offsetMs = clock.wall() - clock.steady();
  }

  now(): number {
    return Math.round(this.#clock.steady() + this.#offsetMs);
  }

  /** For a time that is known to have passed, as after the device has slept. */
  catchUpWith(time: number): void {
    this.#offsetMs += Math.max(0, time - this.now());
  }
}
