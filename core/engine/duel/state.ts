import { invalid, ok, type Result } from "../../contract/result";
import type { DuelRequest, FighterRequest } from "../../contract/types";
import { DEFAULT_STRENGTH, type Strength } from "../../contract/words";
import { Duel, type DuelSnapshot } from "../../domain/duel/duel";
import type { FighterSnapshot } from "../../domain/duel/fighter/fighter";
import type { LogEntry } from "../../domain/duel/log";
import { Minefield, type MinefieldSnapshot } from "../../domain/duel/minefield";
import { both, type Pair } from "../../domain/duel/seat";
import { type Endowment, USUAL } from "../../domain/duel/terms";

/** Who sits in a seat, and what they start with, also in a rematch. */
export interface Player extends Endowment {
  readonly name: string | null;
  /** Null for a human. */
  readonly strength: Strength | null;
  /** Whether anybody has come to this seat. */
  readonly joined: boolean;
}

/** What a duel is made from. */
export interface DuelOrder {
  readonly id: string;
  readonly seats: Pair<Player>;
  readonly turns: number;
  readonly minefield: boolean;
}

export interface DuelState extends Omit<DuelOrder, "minefield"> {
  readonly duel: Duel;
  readonly minefield: Minefield | null;
  readonly log: readonly LogEntry[];
  readonly rematchId: string | null;
}

/** The fighters and the minefield, as they are stored. */
export interface FightSnapshot extends DuelSnapshot {
  readonly fighters: Pair<FighterSnapshot & { readonly maxHealth: number }>;
  readonly minefield: MinefieldSnapshot | null;
}

type Asked = Omit<FighterRequest, "name"> & { name?: string | null };

export function orderFor(
  id: string,
  request: Omit<DuelRequest, "fighters"> & { fighters: Pair<Asked> },
): Result<DuelOrder> {
  const { fighters, turns = USUAL.turns, minefield = false } = request;
  if (fighters.every(({ computer }) => computer))
    return invalid("fighters needs at least one who is no computer.");
  const human = fighters.findIndex(({ computer, strength }) => strength && !computer);
  if (human >= 0) return invalid(`fighters[${human}].strength goes with computer: true.`);
  const seats = both(fighters, ({ name, health, mana, computer = false, strength }) => ({
    name: name ?? null,
    health: health ?? USUAL.health,
    mana: mana ?? (minefield ? USUAL.manaOnMinefield : USUAL.mana),
    strength: computer ? (strength ?? DEFAULT_STRENGTH) : null,
    joined: computer,
  }));
  return ok({ id, seats, turns, minefield });
}

export function fightSnapshotOf({ duel, minefield, seats }: DuelState): FightSnapshot {
  const { fighters, progress } = duel.toSnapshot();
  return {
    fighters: both(fighters, (fighter, seat) => ({ ...fighter, maxHealth: seats[seat].health })),
    progress,
    minefield: minefield?.toSnapshot() ?? null,
  };
}

export const restoreFight = (snapshot: FightSnapshot) => ({
  duel: Duel.restore(snapshot),
  minefield: snapshot.minefield && Minefield.restore(snapshot.minefield),
});
