// Reads what format 1 stored of a game as today's shapes.
import { SCRIPT } from "../../../core/contract/commands";
import type { Settings } from "../../../core/contract/settings";
import type { Cell, ChangedCell, Move } from "../../../core/contract/types";
import type { GameSource } from "../../../core/contract/words";
import type { ClockSnapshot } from "../../../core/domain/minesweeper/game/clock";
import { buttonFor, NO_CLICKS, withClick } from "../../../core/domain/minesweeper/score/clicks";
import type { GameEvent } from "../../../core/engine/game/apply";
import type { Migration } from "../shared/format";
import { type GameRow, type PlayedRow, type Reported, type StoredRecord } from "./record";

interface OldRecord {
  id: string;
  keyHash: string;
  source: GameSource;
  settings: Omit<Settings, "lives" | "grade">;
  seed: string | null;
  layout: string[];
  start: Cell | null;
  faces: string[];
  version: number;
  clock: ClockSnapshot;
  assisted: boolean;
  rematchId: string | null;
  race: { id: string; closesAt: number; reported: Reported } | null;
  refs: [client: string, ref: number][];
}

interface OldMoves {
  type: "moves";
  player: string | null;
  resend: { client: string; ref: number } | null;
  moves: (Move & { cells: ChangedCell[] })[];
  layout?: string[];
  version: number;
  clock: ClockSnapshot;
}

type OldEvent =
  | OldMoves
  | Extract<GameEvent, { type: "clock" | "hint" | "rematch" }>
  | { type: "reported"; reported: Reported };

const played = (events: GameEvent[]): PlayedRow => ({
  type: "played",
  player: null,
  playerId: SCRIPT,
  refs: [],
  events,
});

function movesRow({ player, resend, moves, layout, version, clock }: OldMoves): PlayedRow {
  const firstOpen = moves.find(({ action }) => action === "open");
  const clicks = moves.map((move, index): GameEvent => ({
    type: "click",
    ...move,
    button: buttonFor(move.action),
    ...(layout && move === firstOpen && { layout }),
    version: version - moves.length + index + 1,
    clock,
  }));
  return { ...played(clicks), player, refs: resend ? [[resend.client, resend.ref]] : [] };
}

function rowOf(event: OldEvent): GameRow {
  if (event.type === "moves") return movesRow(event);
  return event.type === "reported" ? event : played([event]);
}

/** Only a first row's snapshot is read, so its own event holds every click so far. */
function recordOf(old: OldRecord, event: OldEvent | null): StoredRecord {
  const { id, source, layout, faces, start, version, clock, assisted, rematchId, race } = old;
  const moves = event?.type === "moves" ? event.moves : [];
  const state = {
    id,
    source,
    settings: { ...old.settings, lives: 1, grade: null },
    minesInPage: false,
    race: race && { id: race.id, closesAt: race.closesAt },
    layout,
    faces,
    clock,
    clicks: moves.reduce((all, { action }) => withClick(all, buttonFor(action), true), NO_CLICKS),
    version,
    start,
    assisted,
    shared: false,
    movers: [],
    rematchId,
  };
  const { keyHash, seed, refs } = old;
  const unknown = { maker: null, skewMs: 0, revision: 0, scriptAt: null };
  return { state, keyHash, seed, refs, reported: race?.reported ?? null, ...unknown };
}

export const FROM_FORMAT_1: Migration = {
  event: (event) => rowOf(event as OldEvent),
  snapshot: (record, event) => recordOf(record as OldRecord, event as OldEvent | null),
};
