// What a duel stores: see docs/storage.md before changing a shape.
import { DEFAULT_STRENGTH, type Strength } from "../../../core/contract/words";
import type { LogEntry } from "../../../core/domain/duel/log";
import { both, type Pair } from "../../../core/domain/duel/seat";
import type { Endowment } from "../../../core/domain/duel/terms";
import { apply, type DuelEvent } from "../../../core/engine/duel/apply";
import {
  type DuelOrder,
  type DuelState,
  type FightSnapshot,
  fightSnapshotOf,
  restoreFight,
} from "../../../core/engine/duel/state";
import type { Folding } from "../shared/journal";

/** Null for a computer. */
export type KeyHashes = Pair<string | null>;

/** A duel in memory. The engine knows nothing of its keys. */
export interface DuelRecord {
  state: DuelState;
  readonly keyHashes: KeyHashes;
}

/** Format 1 has neither `strength` nor `joined`. */
interface StoredSeat extends Endowment {
  readonly name: string | null;
  readonly keyHash: string | null;
  readonly strength?: Strength | null;
  readonly joined?: boolean;
}

/** An order with its keys, as it is sent to a room and stored there. */
export interface Seating extends Omit<DuelOrder, "seats"> {
  readonly seats: Pair<StoredSeat>;
}

interface StoredDuel extends Seating {
  readonly state: FightSnapshot;
  readonly log: readonly LogEntry[];
  readonly rematchId: string | null;
}

export const seatingOf = (order: DuelOrder, keyHashes: KeyHashes): Seating => ({
  ...order,
  seats: both(order.seats, (player, seat) => ({ ...player, keyHash: keyHashes[seat] })),
});

export const keyHashesIn = ({ seats }: Seating): KeyHashes => both(seats, ({ keyHash }) => keyHash);

export const orderIn = ({ id, seats, turns, minefield }: Seating): DuelOrder => ({
  id,
  turns,
  minefield,
  seats: both(seats, ({ keyHash, strength, joined, ...player }) => ({
    ...player,
    strength: keyHash === null ? (strength ?? DEFAULT_STRENGTH) : null,
    joined: joined ?? keyHash === null,
  })),
});

export const DUEL_FOLDING: Folding<DuelRecord, DuelEvent> = {
  apply(record, event) {
    record.state = apply(record.state, event);
  },
  toSnapshot({ state, keyHashes }): StoredDuel {
    const { id, seats, turns, minefield, log, rematchId } = state;
    const seating = seatingOf({ id, seats, turns, minefield: minefield !== null }, keyHashes);
    return { ...seating, state: fightSnapshotOf(state), log, rematchId };
  },
  fromSnapshot(snapshot) {
    const stored = snapshot as StoredDuel;
    const { log, rematchId } = stored;
    const state = { ...orderIn(stored), ...restoreFight(stored.state), log, rematchId };
    return { state, keyHashes: keyHashesIn(stored) };
  },
};
