// What only an entry in a race, or a game in a party's round, can do.
import { invalid, ok, type Result } from "../../contract/result";
import type { GameStatus } from "../../contract/words";
import { Instant } from "../../domain/instant";
import { HIT, isNumber } from "../../domain/minesweeper/board/face";
import { countIn, type Rows } from "../../domain/minesweeper/board/rows";
import type { GameEvent } from "./apply";
import { refuseMoves } from "./decide";
import { elapsedMsOf, type GameState, statusOf, termsOf } from "./state";

const NO_ENTRY = invalid("Only an entry in a race can be given up.");

export function resign(state: GameState, now: number): Result<GameEvent[]> {
  if (termsOf(state).reportsTo !== "race") return NO_ENTRY;
  if (state.resigned) return ok([]);
  const clock = state.clock.following("lost", Instant.at(now)).toSnapshot();
  return refuseMoves(state, now) ?? ok([{ type: "clock", clock }, { type: "resigned" }]);
}

/** A deadline only ever comes forward. */
export const closeEarly = ({ race }: GameState, at: number): GameEvent[] =>
  race && at < race.closesAt ? [{ type: "closed", at }] : [];

export interface Share {
  readonly opened: number;
  readonly hits: number;
}

/** What a party is told of a game: no more than its player sees. */
export interface Progress extends Share {
  readonly version: number;
  readonly status: GameStatus;
  readonly elapsedMs: number;
  readonly frozenUntil: number;
  readonly livesLeft: number | null;
  readonly board: Rows;
}

export const shareIn = (faces: Rows): Share => ({
  opened: Array.from(faces.join("")).filter(isNumber).length,
  hits: countIn(faces, HIT),
});

export function progressOf(state: GameState, now: number): Progress {
  const { faces: board } = state.game.toSnapshot();
  return {
    version: state.version,
    status: statusOf(state, now),
    elapsedMs: elapsedMsOf(state, now),
    frozenUntil: state.frozenUntil ?? 0,
    livesLeft: state.game.counters().livesLeft,
    board,
    ...shareIn(board),
  };
}
