import type { Result } from "../../result";
import type { Fighters } from "../fighter/fighters";
import type { LogEntry, Stamp } from "../log";
import type { Seat } from "../seat";

export interface TurnSnapshot {
  readonly status: "playing";
  readonly turn: number;
  readonly toAct: Seat;
  readonly turns: number;
}

export interface OutcomeSnapshot {
  readonly status: "over";
  readonly turn: number;
  readonly winner: Seat | null;
}

export type ProgressSnapshot = TurnSnapshot | OutcomeSnapshot;

/** How far a duel has come: to somebody's turn, or to its outcome. */
export interface Progress {
  /** Stamps what a fighter does, whoever's turn it is. */
  stamp(seat: Seat): Result<Stamp>;
  stampInTurn(seat: Seat): Result<Stamp>;
  /** The fighters are as the entry left them. */
  after(entry: LogEntry, fighters: Fighters): Progress;
  toSnapshot(): ProgressSnapshot;
}
