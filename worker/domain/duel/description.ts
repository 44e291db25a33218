import { type NamedOffer, offersTo } from "./actions/repertoire";
import { Character, type CharacterSnapshot } from "./character/character";
import { both, type Pair } from "./turns/fighters";
import type { Seat } from "./turns/turn";
import type { TurnsSnapshot } from "./turns/turns";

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
}

function describeFighter(snapshot: CharacterSnapshot): FighterDescription {
  const { health, maxHealth, mana, defense } = snapshot;
  return { health, maxHealth, mana, defense, actions: offersTo(Character.restore(snapshot)) };
}

export function describe({ progress, fighters }: TurnsSnapshot): Description {
  const { status, turn } = progress;
  const toAct = progress.status === "playing" ? progress.toAct : null;
  const winner = progress.status === "over" ? progress.winner : null;
  return { status, turn, toAct, winner, fighters: both(fighters, describeFighter) };
}
