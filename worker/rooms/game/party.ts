// A game's side of a party's round.
import { andThen, ok, type Result } from "../../../core/contract/result";
import { closeEarly } from "../../../core/engine/game/contest";
import type { Contest } from "../../../core/engine/game/state";
import type { Course } from "../../../core/engine/race/course";
import { createGame } from "./create";
import type { Host } from "./host";
import { type RoundReport, roundReportOf } from "./party-reporter";
import { rowOf } from "./play";
import type { RoomOfGame } from "./room";

/** A round's game as its party wants it to be. Sent again, it brings the keys and the end up to date. */
export interface RoundOrder {
  id: string;
  course: Course;
  startsAt: number;
  race: Contest;
  keyHashes: string[];
}

export function playRound(room: RoomOfGame, host: Host, order: RoundOrder): Result<RoundReport> {
  const { id, course, startsAt, race, keyHashes } = order;
  const { settings, layout, start } = course;
  const moves = [{ action: "open", ...start } as const];
  return room.create(
    () => createGame({ id, keyHash: "", keyHashes, settings, layout, race, moves, startsAt }),
    (record) => {
      if (String(record.keyHashes) !== String(keyHashes)) host.changeKeys(record, keyHashes);
      const closing = rowOf(closeEarly(record.state, race.closesAt));
      // A round whose time is up stores nothing, and its players still have to hear of it.
      if (!closing && roundReportOf(record).status === "expired") host.audience.showGame(record);
      return andThen(host.store(record, ok(closing)), () => ok(roundReportOf(record)));
    },
  );
}
