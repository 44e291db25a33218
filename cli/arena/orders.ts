// What the command and its threads tell each other.
import type { Settings } from "../../core/contract/settings";
import type { PlayRecord } from "../../core/formats/replays/replay";

export const BUILTIN = "builtin";

export interface Bot {
  readonly name: string;
  /** `builtin`, or a command line. */
  readonly command: string;
}

export interface Plan {
  readonly bots: readonly Bot[];
  readonly settings: Settings;
  readonly seed: string;
  /** The numbers of the first game and the last. */
  readonly first: number;
  readonly last: number;
  /** Whether one game is played alone, to be looked at. */
  readonly isRerun: boolean;
  readonly timeoutMs: number;
  /** A thread plays every `jobs`th game from its own first, so the deal never depends on timing. */
  readonly jobs: number;
}

export interface Outcome {
  readonly status: "won" | "lost" | "forfeited";
  /** Why it was forfeited, worded to follow "it". */
  readonly fault?: string;
  /** Whether that was the end of its program. */
  readonly hasExited?: boolean;
  readonly hasAnswered?: boolean;
  readonly guesses: number;
  readonly thinkingMs: number;
  /** The moves that it made in that time. */
  readonly timedMoves: number;
}

/** One board, as each bot played it. */
export interface Round {
  readonly game: number;
  readonly outcomes: readonly Outcome[];
  /** Only where it is `worthReplaying`. */
  readonly records?: readonly PlayRecord[];
}

/** A game whose board could not be laid, which ends the run. */
export interface Unplayed {
  readonly game: number;
  readonly failure: string;
}

export const differs = (outcomes: readonly Outcome[]): boolean =>
  new Set(outcomes.map(({ status }) => status === "won")).size > 1;

export const worthReplaying = ({ isRerun }: Plan, outcomes: readonly Outcome[]): boolean =>
  isRerun || differs(outcomes) || (outcomes.length === 1 && outcomes[0]!.status !== "won");
