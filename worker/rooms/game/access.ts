import { ok, refused, type Result } from "../../../core/contract/result";
import { isOver } from "../../../core/domain/minesweeper/game/game";
import { NOT_IN_A_RACE } from "../../../core/engine/game/decide";
import { hasRivals, statusOf, termsOf } from "../../../core/engine/game/state";
import { isRevealed } from "../../../core/engine/game/view";
import type { Caller } from "../shared/room";
import { holderOf, ownsOrIsAdmin } from "../shared/tokens";
import { type GameRecord, keyHashesOf, nowIn } from "./record";

/** A condition on a request, checked before its work. */
export type Condition = (record: GameRecord, caller: Caller) => Result<unknown>;

const MET = ok(null);

/** Its id is the secret: only its player has it, and those in their groups who have finished too. */
const isFinishedTry = ({ state }: GameRecord) =>
  termsOf(state).isCounted && state.game.status() === "won";

/** An entry in an open race or round, whose board would give the mines away. */
export const isSealed = (record: GameRecord): boolean =>
  hasRivals(record.state, nowIn(record)) && !isFinishedTry(record);

export const mayPlay: Condition = (record, { key }) => holderOf(key, keyHashesOf(record));

export const mayDelete: Condition = (record, caller) => ownsOrIsAdmin(caller, keyHashesOf(record));

export const mayWatch: Condition = (record, caller) =>
  isSealed(record) ? mayPlay(record, caller) : MET;

export const isNoEntry: Condition = ({ state }) => (state.race ? NOT_IN_A_RACE : MET);

export const showsItsMines: Condition = (record) => {
  const [{ state }, now] = [record, nowIn(record)];
  if (isRevealed(state, now)) return MET;
  const until = isOver({ status: statusOf(state, now) }) ? "its race has closed" : "it has ended";
  return refused("game_not_over", `This game's mines stay secret until ${until}.`);
};
