import type { Instant } from "../../instant";
import type { Outcome } from "../../outcome";
import type { Board } from "../board/board";
import type { Change } from "../board/change";
import type { Move } from "../moves/move";
import type { Clock } from "./clock";

export type Status = "ready" | "playing" | "won" | "lost";

export interface Step {
  readonly changes: Change[];
  readonly next: Phase;
}

/** What a move and the clock mean at one stage of a game. */
export interface Phase {
  play(move: Move): Outcome<Step>;
  /** The clock as this phase keeps it when there is no pause. */
  wind(clock: Clock, now: Instant): Clock;
  /** Refuses once the game is over. */
  allowPause(): Outcome<null>;
  /** What is shown beyond the player's own changes. */
  reveal(): Change[];
  describe(): { status: Status; board: Board };
}
