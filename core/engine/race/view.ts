// The one way out. It has no mine, no start cell, and no game's id before the close.
import { LIMITS } from "../../contract/limits";
import type { Race as RaceView, Standing as StandingView } from "../../contract/types";
import { Instant } from "../../domain/instant";
import type { Standing } from "../../domain/race/entries";
import { Race } from "../../domain/race/race";
import type { Viewer } from "../game/view";
import { isoTime } from "../iso-time";
import { cellsToOpen } from "./course";
import { isClosed, type RaceState } from "./state";

export interface Asked {
  /** How many standings to skip. */
  readonly after: number;
  /** An entry whose standing is wanted, whatever its page. */
  readonly entry?: number | undefined;
  /** Of a daily, whose room counts them beside the state. */
  readonly sitePlayers?: number;
}

export function view(state: RaceState, { origin, now }: Viewer, asked: Asked): RaceView {
  const { id, course, closesAt, targetMs } = state;
  const { height, width, mines, noGuess } = course.settings;
  const [closed, ranked] = [isClosed(state, now), cellsToOpen(course) > 0];
  // A board that its start cell wins is no contest.
  const entries = ranked ? state.entries : state.entries.map((one) => ({ ...one, practice: true }));
  const all = Race.restore({ closesAt, entries }).standingsAt(Instant.at(now));
  const own = all.find(({ entry }) => entry === asked.entry);
  const end = asked.after + LIMITS.standingsPerPage;

  function shown(standing: Standing): StandingView {
    const { rank, entry, status, elapsedMs, assisted, practice = false } = standing;
    const { name, gameId } = entries[entry - 1]!;
    const link = closed ? gameId : null;
    return { rank, entry, name, status, elapsedMs, assisted, practice, gameId: link };
  }

  return {
    id,
    url: `${origin}/r/${id}`,
    height,
    width,
    mines,
    noGuess,
    closesAt: isoTime(closesAt),
    closed,
    ranked,
    targetMs,
    entries: all.length,
    practiceEntries: all.filter(({ practice }) => practice).length,
    sitePlayers: asked.sitePlayers ?? 0,
    standings: all.slice(asked.after, end).map(shown),
    next: end < all.length ? end : null,
    own: own ? shown(own) : null,
  };
}
