// What a game's room stores: see docs/storage.md before changing one of these shapes.
import type { Refs } from "../../../core/contract/commands";
import { LIMITS } from "../../../core/contract/limits";
import type { GameStatus } from "../../../core/contract/words";
import { applyAll, type GameEvent, isMove } from "../../../core/engine/game/apply";
import { type Share, shareIn } from "../../../core/engine/game/contest";
import type { GameSnapshot, GameState } from "../../../core/engine/game/state";

/** What a race has confirmed that it knows of an entry. */
export interface Reported {
  status: GameStatus;
  assisted: boolean;
}

/** The engine's state, and what is the room's own business. */
export interface GameRecord {
  state: GameState;
  keyHash: string;
  /** In a party, these play in its place. */
  keyHashes?: string[] | undefined;
  /** On a party's shared board: what each key has done. */
  shares?: Record<string, Share>;
  seed: string | null;
  /** The page that made it. */
  maker: { playerId: string; uploadedAt: number } | null;
  /** How far the game's timeline, which is its maker's clock, is ahead of the room's. */
  skewMs: number;
  revision: number;
  /** The most recent client comes last. */
  refs: Refs;
  /** When a script last moved over HTTP. It has no socket to show that it is there. */
  scriptAt: number | null;
  reported: Reported | null;
  /** A page reported times that ran backwards. */
  hasFalseTime?: true;
  /** Its last moves arrived after its contest had closed, and so change no table. */
  isLate?: true;
  /** Of a daily's try: the line was down at its last move, so its time is its page's. */
  hasOwnClock?: true;
  /** Of a daily's try: the groups that are told of its finish. */
  groups?: readonly string[] | undefined;
  /** How often it was paused or had its lives changed. */
  pauses?: number;
}

export type StoredRecord = Omit<GameRecord, "state"> & { state: GameSnapshot };

/** What one request did, and who asked. */
export interface PlayedRow extends Partial<
  Pick<GameRecord, "skewMs" | "scriptAt" | "hasFalseTime" | "isLate" | "hasOwnClock">
> {
  type: "played";
  player: string | null;
  playerId: string;
  refs: Refs;
  events: GameEvent[];
  /** Only on a party's shared board. */
  keyHash?: string | undefined;
}

export type GameRow =
  | PlayedRow
  | { type: "reported"; reported: Reported }
  | { type: "groups"; groups: string[] }
  | { type: "keys"; keyHashes: string[] };

export const keyHashesOf = ({ keyHash, keyHashes }: GameRecord): string[] => keyHashes ?? [keyHash];

export const nowIn = ({ skewMs }: GameRecord): number => Date.now() + skewMs;

export const lastRefOf = ({ refs }: GameRecord, client: string): number | undefined =>
  refs.findLast(([known]) => known === client)?.[1];

function credit(record: GameRecord, keyHash: string, events: GameEvent[]): void {
  const faces = events.filter(isMove).flatMap(({ cells }) => cells.map(([, , face]) => face));
  const [before, more] = [record.shares?.[keyHash] ?? shareIn([]), shareIn(faces)];
  const share = { opened: before.opened + more.opened, hits: before.hits + more.hits };
  record.shares = { ...record.shares, [keyHash]: share };
}

const countsAsPause = (event: GameEvent) =>
  event.type === "lives" || (event.type === "clock" && event.clock.state === "paused");

export function applyToGame(record: GameRecord, row: GameRow): void {
  if (row.type === "reported") return void (record.reported = row.reported);
  if (row.type === "keys") return void (record.keyHashes = row.keyHashes);
  if (row.type === "groups") return void (record.groups = row.groups);
  if (row.keyHash) credit(record, row.keyHash, row.events);
  const others = record.refs.filter(([known]) => !row.refs.some(([client]) => client === known));
  record.refs = [...others, ...row.refs].slice(-LIMITS.rememberedClients);
  record.state = applyAll(record.state, row.events);
  record.skewMs = row.skewMs ?? record.skewMs;
  record.scriptAt = row.scriptAt ?? record.scriptAt;
  const pauses = row.events.filter(countsAsPause).length;
  if (pauses > 0) record.pauses = (record.pauses ?? 0) + pauses;
  if (row.hasFalseTime) record.hasFalseTime = true;
  if (row.isLate) record.isLate = true;
  if (row.hasOwnClock) record.hasOwnClock = true;
  record.revision++;
}
