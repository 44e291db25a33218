import { restoreGame, snapshotOf } from "../../../core/engine/game/state";
import type { PageMessage } from "../../../core/engine/game/sync";
import type { Folding } from "../shared/journal";
import type { Room } from "../shared/room";
import type { Visitor } from "../shared/sockets";
import { FROM_FORMAT_1 } from "./format-1";
import { applyToGame, type GameRecord, type GameRow, type StoredRecord } from "./record";

/** What is known of whoever is on a socket. It survives hibernation in the socket's attachment. */
export interface Guest extends Visitor {
  /** A person's tabs, and a client that has come back on another socket, share one. */
  id: string;
  /** Whether it is a page of the site, whose `playerId` is then its id. */
  isPage?: boolean;
  plays: boolean;
  /** Of the key that it plays with. */
  keyHash?: string | undefined;
  name: string | null;
  client: string | null;
}

export type RoomOfGame = Room<GameRecord, GameRow, Guest, PageMessage>;

export const GAME_FOLDING: Folding<GameRecord, GameRow> = {
  apply: applyToGame,
  versionOf: ({ state }) => state.version,
  toSnapshot: (record): StoredRecord => ({ ...record, state: snapshotOf(record.state) }),
  fromSnapshot(snapshot) {
    const stored = snapshot as StoredRecord;
    return { ...stored, state: restoreGame(stored.state) };
  },
  migrations: { 1: FROM_FORMAT_1 },
};
