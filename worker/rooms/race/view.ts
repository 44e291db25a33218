import { LIMITS } from "../../contract/limits";
import type { Race as RaceView } from "../../contract/types";
import { Instant } from "../../domain/instant";
import { Race } from "../../domain/race/race";
import type { RaceRecord } from "./record";

/** The one way out. It has no mine, no start cell, and no game's id before the close. */
export function raceView(record: RaceRecord, origin: string, after: number): RaceView {
  const { id, course, closesAt, targetMs, entries } = record;
  const { height, width, mines, noGuess } = course.settings;
  const [race, now] = [Race.restore(record), Instant.at(Date.now())];
  const closed = race.isClosed(now);
  const end = after + LIMITS.standingsPerPage;
  const standings = race
    .standingsAt(now)
    .slice(after, end)
    .map(({ rank, entry, status, elapsedMs, assisted }) => {
      const { name, gameId } = entries[entry - 1]!;
      return { rank, entry, name, status, elapsedMs, assisted, gameId: closed ? gameId : null };
    });
  return {
    id,
    url: `${origin}/r/${id}`,
    height,
    width,
    mines,
    noGuess,
    closesAt: new Date(closesAt).toISOString(),
    closed,
    targetMs,
    entries: entries.length,
    standings,
    next: end < entries.length ? end : null,
  };
}
