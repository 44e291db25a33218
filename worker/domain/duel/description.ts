import { type NamedOffer, offersTo } from "./actions/repertoire";
import { Character, type CharacterSnapshot } from "./character/character";
import { describeField, type FieldDescription } from "./ground/field";
import type { MinefieldSnapshot } from "./ground/ground";
import { both, type Pair } from "./turns/fighters";
import type { Seat } from "./turns/turn";
import type { TurnsSnapshot } from "./turns/turns";

export interface DuelSnapshot extends TurnsSnapshot {
  readonly minefield: MinefieldSnapshot | null;
}

export interface FighterDescription extends Omit<CharacterSnapshot, "waits"> {
  readonly actions: NamedOffer[];
}

/** All that anyone may see of a duel. */
export interface Description {
  readonly status: "playing" | "over";
  readonly turn: number;
  readonly toAct: Seat | null;
  readonly winner: Seat | null;
  readonly fighters: Pair<FighterDescription>;
  readonly minefield: FieldDescription | null;
}

function describeFighter(snapshot: CharacterSnapshot): FighterDescription {
  const { health, maxHealth, mana, defense } = snapshot;
  return { health, maxHealth, mana, defense, actions: offersTo(Character.restore(snapshot)) };
}

export function describe({ progress, fighters, minefield: field }: DuelSnapshot): Description {
  const { status, turn } = progress;
  const toAct = progress.status === "playing" ? progress.toAct : null;
  const winner = progress.status === "over" ? progress.winner : null;
  const minefield = field && describeField({ ...field, canDig: field.canDig && toAct !== null });
  return { status, turn, toAct, winner, fighters: both(fighters, describeFighter), minefield };
}
