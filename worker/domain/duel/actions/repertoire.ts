import type { Character } from "../character/character";
import type { Action, Offer } from "./action";
import { Attack } from "./attack";
import { Defend } from "./defend";
import { Skill } from "./skill";

/** A light skill gives more for its mana, and a heavy one more for its turn. */
export const REPERTOIRE = {
  attack: new Attack(),
  defend: new Defend(),
  cutTwice: Skill.define("cutTwice", { timesRoll: 2, mana: 1, coolTime: 1 }),
  cutThreeTimes: Skill.define("cutThreeTimes", { timesRoll: 3, mana: 3, coolTime: 1 }),
  powerStrike: Skill.define("powerStrike", { timesRoll: 5, mana: 6, coolTime: 2 }),
} satisfies Record<string, Action>;

export type ActionName = keyof typeof REPERTOIRE;

export interface NamedOffer extends Offer {
  readonly action: ActionName;
  readonly usable: boolean;
}

export function offersTo(actor: Character): NamedOffer[] {
  const entries = Object.entries(REPERTOIRE) as [ActionName, Action][];
  return entries.map(([name, action]) => {
    const { ok: usable } = action.allow(actor);
    return { action: name, ...action.offerTo(actor), usable };
  });
}
