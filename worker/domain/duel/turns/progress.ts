import type { Outcome } from "../../outcome";
import type { Fighters } from "./fighters";
import type { Seat, Stamp } from "./turn";

export type ProgressSnapshot =
  | {
      readonly status: "playing";
      readonly turn: number;
      readonly toAct: Seat;
      readonly turns: number;
    }
  | { readonly status: "over"; readonly turn: number; readonly winner: Seat | null };

/** How far a duel has come. */
export interface Progress {
  /** Lets the fighter in this seat go ahead, if it is their turn. */
  admit(seat: Seat): Outcome<Stamp>;
  afterAction(fighters: Fighters): Progress;
  afterResignationOf(seat: Seat): Outcome<Progress>;
  toSnapshot(): ProgressSnapshot;
}
