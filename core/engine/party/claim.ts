// A page that was dealt its board holds its moves back, and tells the party how far it has come.
import type { Claim } from "../../contract/live";
import { type Progress, shareIn } from "../game/contest";
import { mayBeDealt } from "../game/dealt";
import { phaseOf, type RoundState } from "./state";

export type Claimed = Pick<Progress, "version" | "frozenUntil" | "opened" | "hits"> &
  Partial<Pick<Progress, "board">>;

/** Null for what could not be true of this round. It is never checked against the mines, which would tell them. */
export function admitClaim(round: RoundState, claim: Claim, now: number): Claimed | null {
  const { version, frozenMs, board } = claim;
  const { height, width, mines } = round.course.settings;
  const isPlayedInPage = round.mode === "race" && mayBeDealt(round.course);
  const fits = board.length === height && board.every((row) => row.length === width);
  if (!isPlayedInPage || !fits || phaseOf(round, now) !== "playing") return null;
  const share = shareIn(board);
  // Only the game's room says that a board is cleared.
  if (share.opened >= height * width - mines) return null;
  return { version, frozenUntil: now + frozenMs, board, ...share };
}

/** What the game has stored stands, unless its page is further on. */
export function withClaim<Stored extends Progress>(stored: Stored, claimed?: Claimed): Stored {
  const isAhead = claimed && claimed.version > stored.version && claimed.opened >= stored.opened;
  return isAhead && stored.status !== "won" ? { ...stored, ...claimed } : stored;
}
