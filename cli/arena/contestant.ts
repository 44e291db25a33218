import type { Result } from "../../core/contract/result";
import type { Move } from "../../core/contract/types";
import { Failure } from "../failure";
import type { Outcome } from "./orders";

/** The first open, which is made for every bot. */
export const CORNER = { action: "open", row: 0, column: 0 } as const;

export interface Performance {
  readonly outcome: Outcome;
  readonly layout: readonly string[];
  readonly moves: readonly (Omit<Move, "action"> & Partial<Move>)[];
}

export interface Contestant {
  play(seed: string): Performance | Promise<Performance>;
  /** Ends whatever it has started. */
  leave(): void | Promise<void>;
}

/** A board can fail to be laid, for one where no no-guess board is found. */
export function laid<Value>(result: Result<Value>): Value {
  if (result.ok) return result.value;
  throw new Failure(result.refusal.detail);
}
