import type { Report } from "../../../core/contract/commands";
import { andThen, mapped, type Result } from "../../../core/contract/result";
import { DEFAULT_SETTINGS, type Settings, settingsFor } from "../../../core/contract/settings";
import type { Move, RematchRequest } from "../../../core/contract/types";
import type { GameSource } from "../../../core/contract/words";
import { type GameOrder, startGame, termsOf } from "../../../core/engine/game/state";
import { rematchIdOf } from "../shared/tokens";
import { type Outcome, playMoves, playReport } from "./play";
import { applyToGame, type GameRecord, type PlayedRow } from "./record";

export interface NewGame {
  id: string;
  keyHash: string;
  settings: Settings;
  seed?: string | undefined;
  layout?: readonly string[];
  race?: GameOrder["race"];
  moves?: readonly Move[] | undefined;
  /** For a party: the keys that play, and the time at which the first moves count as made. */
  keyHashes?: string[];
  startsAt?: number;
  /** For the rematch of a game that was made on the site, and an entry that is played there. */
  minesInPage?: boolean;
  groups?: GameRecord["groups"];
}

type Created = Result<{ state: GameRecord; event: PlayedRow | null }>;

function sourceOf({ race = null, layout, seed }: NewGame): GameSource {
  const { reportsTo } = termsOf({ race });
  if (reportsTo) return reportsTo;
  if (layout) return "layout";
  return seed === undefined ? "random" : "seed";
}

/** A new game with its first moves played, to be stored as one row. */
function created(
  order: NewGame,
  maker: GameRecord["maker"],
  play: (record: GameRecord) => Outcome,
): Created {
  const { id, keyHash, keyHashes, seed = null, layout, race = null, minesInPage = false } = order;
  // A stored race, or a Worker of the last release, may lack settings that came later.
  const settings = { ...DEFAULT_SETTINGS, ...order.settings };
  const started = startGame({ id, source: sourceOf(order), settings, layout, race, minesInPage });
  return andThen(started, (ready) => {
    const state = { ...ready, shared: minesInPage && !maker && !race };
    const unplayed = { skewMs: 0, revision: 0, refs: [], scriptAt: null, reported: null };
    const record: GameRecord = { state, keyHash, keyHashes, seed, maker, ...unplayed };
    if (order.groups) record.groups = order.groups;
    return mapped(play(record), (event) => {
      if (event) applyToGame(record, event);
      // An entry is listed in its race as it stands now, even if its start cell has won it.
      if (termsOf(state).reportsTo === "race")
        record.reported = { status: record.state.game.status(), assisted: false };
      return { state: record, event };
    });
  });
}

export const createGame = (order: NewGame): Created =>
  created(order, null, (record) =>
    playMoves(record, order.moves ?? [], { player: null, resend: null }, order.startsAt),
  );

export const uploadGame = (order: NewGame, report: Report): Created =>
  created(
    { ...order, minesInPage: true },
    { playerId: report.playerId, uploadedAt: Date.now() },
    (record) => playReport(record, report),
  );

/** A random game like this one, for the same key. */
export function rematchOf(
  { state, keyHash }: GameRecord,
  request: RematchRequest,
): Result<NewGame> {
  const { source, settings: played, minesInPage } = state;
  const id = state.rematchId ?? rematchIdOf(state.id, [keyHash]);
  const base: Settings = source === "layout" ? { ...played, firstOpen: "opening" } : played;
  return mapped(settingsFor(request, base), (settings) => ({ id, keyHash, settings, minesInPage }));
}

/** How many deleted games in a row a line of rematches can be followed past. */
const MOST_DELETED = 4;

/** The ids that the games after this one have, or would have, since each follows from the last. */
export function successorsOf({ state: { rematchId }, keyHash }: GameRecord): string[] {
  const ids = rematchId ? [rematchId] : [];
  while (rematchId && ids.length <= MOST_DELETED) ids.push(rematchIdOf(ids.at(-1)!, [keyHash]));
  return ids;
}
