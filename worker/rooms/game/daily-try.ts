// A game's side of a daily board that is played on the site.
import type { Finish } from "../../../core/contract/dailies";
import { LIMITS } from "../../../core/contract/limits";
import type { Result } from "../../../core/contract/result";
import { progressOf } from "../../../core/engine/game/contest";
import type { Env } from "../env";
import { ask } from "../shared/ask";
import { type GameRecord, nowIn } from "./record";
import type { RoomOfGame } from "./room";

/** Null unless it is a try that was finished in time. */
export function finishOf(record: GameRecord): Finish | null {
  const { state, isLate, hasOwnClock = false } = record;
  if (!state.race?.isCounted || isLate || state.game.status() !== "won") return null;
  const { hits, elapsedMs } = progressOf(state, nowIn(record));
  return { mines: hits, elapsedMs, ownClock: hasOwnClock };
}

/** Has these groups hear of its finish too, if that is yet to come. */
export function addGroups(room: RoomOfGame, record: GameRecord, more: readonly string[]): void {
  const { groups: known = [], state } = record;
  const groups = [...new Set([...known, ...more])].slice(-LIMITS.groupsPerPlayer);
  const isNews = more.some((id) => !known.includes(id));
  if (isNews && state.game.status() === "playing")
    room.appendWithinLimit({ type: "groups", groups });
}

/** Tells the daily's counts and the player's groups. Each takes a repeat as one. */
export async function reportFinish(env: Env, record: GameRecord): Promise<Result<unknown>[]> {
  const { id, race } = record.state;
  const finish = finishOf(record);
  if (!race || !finish) return [];
  return Promise.all([
    ask(env.RACES, race.id, (room) => room.count(id, finish)),
    ...(record.groups ?? []).map((group) =>
      ask(env.GROUPS, group, (room) => room.finishTry(race.id, id, finish)),
    ),
  ]);
}
