import type { Instant } from "../../instant";
import type { Board } from "../board/board";
import { type Score, scoreOf } from "../score/score";
import { Clock, type ClockSnapshot } from "./clock";
import type { Phase } from "./phase";

export interface EffortSnapshot {
  readonly clock: ClockSnapshot;
  readonly clicks: number;
}

/** What the player has spent on a game: time and clicks. */
export class Effort {
  #clock: Clock;
  #clicks: number;

  private constructor(clock: Clock, clicks: number) {
    this.#clock = clock;
    this.#clicks = clicks;
  }

  static none(): Effort {
    return new Effort(Clock.UNSTARTED, 0);
  }

  static restore({ clock, clicks }: EffortSnapshot): Effort {
    return new Effort(Clock.restore(clock), clicks);
  }

  click(phase: Phase, now: Instant): void {
    this.#clicks++;
    this.resume(phase, now);
  }

  pause(now: Instant): void {
    this.#clock = this.#clock.paused(now);
  }

  resume(phase: Phase, now: Instant): void {
    this.#clock = phase.wind(this.#clock, now);
  }

  scoreOn(board: Board, now: Instant): Score {
    return scoreOf(board, { clicks: this.#clicks, elapsedMs: this.#clock.elapsedAt(now) });
  }

  toSnapshot(): EffortSnapshot {
    return { clock: this.#clock.toSnapshot(), clicks: this.#clicks };
  }
}
