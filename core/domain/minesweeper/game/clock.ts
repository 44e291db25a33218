import { Instant } from "../../instant";
import type { Status } from "./tally";

type Halt = "stopped" | "paused";

export interface ClockSnapshot {
  readonly bankedMs: number;
  /** Why it stands, or since when it runs. */
  readonly state: Halt | number;
}

export class Clock {
  static readonly UNSTARTED = new Clock(0, "stopped");

  readonly #bankedMs: number;
  readonly #state: Halt | Instant;

  private constructor(bankedMs: number, state: Halt | Instant) {
    this.#bankedMs = bankedMs;
    this.#state = state;
  }

  static restore({ bankedMs, state }: ClockSnapshot): Clock {
    return new Clock(bankedMs, typeof state === "number" ? Instant.at(state) : state);
  }

  /** It runs from the first open to the end. A move that is reported late does not set it back. */
  following(status: Status, now: Instant): Clock {
    if (status !== "playing") return new Clock(this.elapsedAt(now), "stopped");
    const isLate = this.#state instanceof Instant && now.isBefore(this.#state);
    return isLate ? this : new Clock(this.elapsedAt(now), now);
  }

  paused(now: Instant): Clock {
    return new Clock(this.elapsedAt(now), "paused");
  }

  isPaused(): boolean {
    return this.#state === "paused";
  }

  elapsedAt(now: Instant): number {
    if (this.#state instanceof Instant) return this.#bankedMs + now.millisecondsSince(this.#state);
    return this.#bankedMs;
  }

  toSnapshot(): ClockSnapshot {
    const state = this.#state instanceof Instant ? this.#state.toMilliseconds() : this.#state;
    return { bankedMs: this.#bankedMs, state };
  }
}
