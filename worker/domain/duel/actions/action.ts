import type { Outcome } from "../../outcome";
import type { Character } from "../character/character";
import type { Impact } from "../character/damage";
import type { Roll } from "./roll";
import type { Bounds } from "./roll-range";

export interface Price {
  readonly manaCost: number;
  readonly coolTime: number;
  readonly waitTurns: number;
}

export const FREE: Price = { manaCost: 0, coolTime: 0, waitTurns: 0 };

export type Offer = Bounds & Price;

/** Something that a character does with a turn. */
export interface Action {
  allow(actor: Character): Outcome<null>;
  perform(actor: Character, target: Character, roll: Roll): Impact;
  offerTo(actor: Character): Offer;
}
