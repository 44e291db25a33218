// What the command and its threads tell each other.
import type { Level } from "../../core/contract/levels";
import type { FirstOpenRule } from "../../core/contract/words";
import type { PlayRecord } from "../../core/formats/replays/replay";

export const BUILTIN = "builtin";

export interface Plan {
  /** Each is `builtin` or a command line. */
  readonly bots: readonly string[];
  readonly level: Level;
  readonly firstOpen: FirstOpenRule;
  readonly seed: string;
  readonly games: number;
  readonly timeoutMs: number;
  readonly jobs: number;
}

/** A thread plays every `jobs`th game from its first, so the deal never depends on timing. */
export interface Share extends Plan {
  readonly first: number;
}

export interface Outcome {
  readonly status: "won" | "lost" | "forfeited";
  /** Why it was forfeited, worded to follow "it". */
  readonly fault?: string;
  readonly guesses: number;
  readonly thinkingMs: number;
  /** The moves that it made in that time. */
  readonly timedMoves: number;
}

/** One board, as each bot played it. */
export interface Round {
  readonly game: number;
  readonly outcomes: readonly Outcome[];
  /** Only where some won and some did not. */
  readonly records?: readonly PlayRecord[];
}
