// What a game stores. These shapes are format 1: see docs/storage.md before changing one.
import { LIMITS } from "../../contract/limits";
import type { Settings } from "../../contract/settings";
import type { Cell, ChangedCell, Move } from "../../contract/types";
import type { GameSource } from "../../contract/words";
import type { ClockSnapshot } from "../../domain/minesweeper/game/clock";
import type { Status } from "../../domain/minesweeper/game/phase";
import type { RematchEvent } from "../shared/rematch";

/** What a race has confirmed that it knows of an entry. */
export interface Reported {
  status: Status;
  assisted: boolean;
}

export interface RaceLink {
  id: string;
  closesAt: number;
  reported: Reported;
}

export interface GameRecord {
  id: string;
  keyHash: string;
  source: GameSource;
  settings: Settings;
  seed: string | null;
  /** Without mines until the first open, unless the board is a fixed one. */
  layout: readonly string[];
  start: Cell | null;
  /** The board as it was played, without the reveal at the end. */
  faces: string[];
  status: Status;
  version: number;
  clock: ClockSnapshot;
  assisted: boolean;
  rematchId: string | null;
  race: RaceLink | null;
  /** Each client's last stored ref, the most recent client last. */
  refs: [client: string, ref: number][];
}

export interface Sender {
  player: string | null;
  resend: { client: string; ref: number } | null;
}

export interface StoredMove extends Move {
  cells: ChangedCell[];
}

export interface MovesEvent extends Sender {
  type: "moves";
  moves: StoredMove[];
  /** Only with the first open. */
  layout?: readonly string[];
  version: number;
  status: Status;
  clock: ClockSnapshot;
}

export type GameEvent =
  | MovesEvent
  | { type: "clock"; clock: ClockSnapshot }
  | { type: "hint" }
  | RematchEvent
  | { type: "reported"; reported: Reported };

function applyMoves(record: GameRecord, event: MovesEvent): void {
  const { moves, layout, version, status, clock, resend } = event;
  Object.assign(record, { version, status, clock, layout: layout ?? record.layout });
  for (const { action, row, column, cells } of moves) {
    if (action === "open") record.start ??= { row, column };
    paint(record.faces, cells);
  }
  if (!resend) return;
  const others = record.refs.filter(([client]) => client !== resend.client);
  record.refs = [...others.slice(1 - LIMITS.rememberedClients), [resend.client, resend.ref]];
}

export function paint(rows: string[], cells: readonly ChangedCell[]): string[] {
  for (const [row, column, face] of cells) {
    const text = rows[row]!;
    rows[row] = text.slice(0, column) + face + text.slice(column + 1);
  }
  return rows;
}

export function applyToGame(record: GameRecord, event: GameEvent): void {
  if (event.type === "moves") applyMoves(record, event);
  else if (event.type === "clock") record.clock = event.clock;
  else if (event.type === "hint") record.assisted = true;
  else if (event.type === "rematch") record.rematchId = event.id;
  else if (record.race) record.race.reported = event.reported;
}
