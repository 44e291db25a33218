import { ok, refused, type Result } from "../../contract/result";
import type { Caller } from "../shared/room";
import { holderOf } from "../shared/tokens";
import type { GameRecord } from "./record";
import { hasEnded, isRaceOpen, isRevealed } from "./state";

/** A condition on a request, checked before its work. */
export type Condition = (record: GameRecord, caller: Caller) => Result<unknown>;

const MET = ok(null);

export const mayPlay: Condition = ({ keyHash }, { key }) => holderOf(key, [keyHash]);

/** The id is enough, but for an entry in an open race, whose board would give the mines away. */
export const mayWatch: Condition = (record, caller) =>
  isRaceOpen(record) ? mayPlay(record, caller) : MET;

export const isNoEntry: Condition = ({ race }) =>
  race
    ? refused(
        "race_entry",
        "An entry in a race cannot be paused, deleted, rematched or made into a race.",
      )
    : MET;

export const showsItsMines: Condition = (record) => {
  if (isRevealed(record)) return MET;
  const until = hasEnded(record) ? "its race has closed" : "it has ended";
  return refused("game_not_over", `This game's mines stay secret until ${until}.`);
};
