// What a party's room stores: see docs/storage.md before changing one of these shapes.
import type { PartyMessage } from "../../../core/contract/live";
import type { PartyEnding } from "../../../core/engine/group/decide";
import { apply, type PartyEvent } from "../../../core/engine/party/apply";
import type { Claimed } from "../../../core/engine/party/claim";
import type { PartyState, Who } from "../../../core/engine/party/state";
import type { Folding } from "../shared/journal";
import type { Room } from "../shared/room";
import type { Visitor } from "../shared/sockets";

/** The engine's state, and what is the room's own business. */
export interface PartyRecord {
  state: PartyState;
  makerKeyHash: string;
  /** Each player's number, by the hash of their key. */
  seats: Record<string, number>;
  /** The ids of its games follow from this, so nobody can find one before being told. */
  secret: string;
  /** The group that it was started from, and the podiums which that has yet to confirm. */
  group?: { id: string; untold: PartyEnding[] } | undefined;
}

/** What one request did. */
export interface PartyRow {
  events: PartyEvent[];
  /** Of the player who joined in it. */
  keyHash?: string | undefined;
  /** The round whose podium its group has confirmed. */
  told?: number;
}

/** It survives hibernation in the socket's attachment. */
export interface Guest extends Visitor {
  keyHash: string | null;
  heardAt: number;
  /** Its page's latest word on a game. */
  claim?: [gameId: string, claimed: Claimed];
}

export type RoomOfParty = Room<PartyRecord, PartyRow, Guest, PartyMessage>;

function notePodiums({ group, state }: PartyRecord, { events, told = 0 }: PartyRow): void {
  const { round, players } = state;
  if (!group) return;
  group.untold = group.untold.filter(({ serial }) => serial > told);
  if (round?.isLast && events.some(({ type }) => type === "settled"))
    group.untold.push({ serial: round.serial, endedAt: round.endsAt, players });
}

export const PARTY_FOLDING: Folding<PartyRecord, PartyRow> = {
  apply(record, row) {
    const { events, keyHash } = row;
    const state = (record.state = events.reduce(apply, record.state));
    notePodiums(record, row);
    const seated = Object.entries(record.seats).filter(([, seat]) =>
      state.players.some(({ player }) => player === seat),
    );
    record.seats = Object.fromEntries(keyHash ? [...seated, [keyHash, state.arrivals]] : seated);
  },
  versionOf: ({ state }) => state.round?.serial ?? 0,
};

export function whoHolds({ state, makerKeyHash, seats }: PartyRecord, keyHash: string | null): Who {
  const player = (keyHash && seats[keyHash]) || null;
  const isMaker = keyHash === makerKeyHash || (player !== null && player === state.makerSeat);
  return { isMaker, player };
}

/** The maker's own key, and that of the maker's seat. */
export const makerKeyHashesOf = (record: PartyRecord): string[] =>
  [record.makerKeyHash, ...Object.keys(record.seats)].filter(
    (hash) => whoHolds(record, hash).isMaker,
  );

export const isStranger = ({ isMaker, player }: Who): boolean => !isMaker && player === null;
