import { LIMITS } from "../../contract/limits";
import { invalid, ok, refused, type Result } from "../../contract/result";
import type { Move } from "../../contract/types";
import { Instant } from "../../domain/instant";
import { Size } from "../../domain/minesweeper/grid/size";
import type { Move as Rule } from "../../domain/minesweeper/moves/move";
import { moveOf } from "../../domain/minesweeper/moves/move-of";
import { trusted } from "../../domain/outcome";
import type { GameEvent, GameRecord, MovesEvent, Sender, StoredMove } from "./record";
import { gameOf } from "./restore";
import { gameOver, hasEnded, isPaused, isRaceClosed } from "./state";

const TOO_MANY_MOVES = refused(
  "limit_reached",
  `A game stores at most ${LIMITS.storedMoves} moves.`,
);
const RACE_CLOSED = refused("race_closed", "The race has closed, and takes no more moves.");

function checked(record: GameRecord, moves: readonly Move[]): Result<[Move, Rule][]> {
  const size = trusted(Size.of(record.settings));
  const pairs: [Move, Rule][] = [];
  for (const [index, move] of moves.entries()) {
    const rule = moveOf(move, size);
    if (!rule.ok)
      return invalid(`${moves.length > 1 ? `moves[${index}].` : ""}${rule.refusal.detail}`);
    pairs.push([move, rule.value]);
  }
  return ok(pairs);
}

const wasStored = ({ refs }: GameRecord, { resend }: Sender) =>
  resend !== null && refs.some(([client, ref]) => client === resend.client && ref >= resend.ref);

/** What a request's moves come to: an event to store, or null where they change nothing. */
export function playMoves(
  record: GameRecord,
  moves: readonly Move[],
  sender: Sender,
): Result<MovesEvent | null> {
  const batch = checked(record, moves);
  if (!batch.ok) return batch;
  if (wasStored(record, sender)) return ok(null);
  if (isRaceClosed(record)) return RACE_CLOSED;
  if (hasEnded(record)) return gameOver(record);

  const game = gameOf(record);
  const now = Instant.at(Date.now());
  const played: StoredMove[] = [];
  for (const [{ action, row, column }, rule] of batch.value) {
    const cells = game.play(rule, now);
    if (!cells.ok && cells.refusal.code === "game_over") break;
    if (!cells.ok) return cells;
    if (cells.value.length > 0) played.push({ action, row, column, cells: cells.value });
  }
  if (played.length === 0) return ok(null);

  const { status, clock, clicks: version, board } = game.toSnapshot();
  if (version > LIMITS.storedMoves) return TOO_MANY_MOVES;
  const laid = record.status === "ready" && status !== "ready" ? { layout: board.layout } : {};
  return ok({ type: "moves", ...sender, moves: played, ...laid, version, status, clock });
}

/** An event to store, or null where the clock already is as asked. */
export function setPaused(record: GameRecord, paused: boolean): Result<GameEvent | null> {
  const game = gameOf(record);
  const now = Instant.at(Date.now());
  const done = paused ? game.pause(now) : game.resume(now);
  if (!done.ok) return done;
  return ok(paused === isPaused(record) ? null : { type: "clock", clock: game.toSnapshot().clock });
}
