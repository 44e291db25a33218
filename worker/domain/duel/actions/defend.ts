import { accept, type Outcome } from "../../outcome";
import type { Character } from "../character/character";
import type { Impact } from "../character/damage";
import { Defense } from "../character/defense";
import { type Action, FREE, type Offer } from "./action";
import type { Roll } from "./roll";
import { RollRange } from "./roll-range";

export class Defend implements Action {
  readonly #range = RollRange.PLAIN;

  allow(): Outcome<null> {
    return accept(null);
  }

  perform(actor: Character, _target: Character, roll: Roll): Impact {
    actor.guardWith(Defense.of(this.#range.pointsFor(roll)));
    return { damage: 0, blocked: 0 };
  }

  offerTo(): Offer {
    return { ...this.#range.toBounds(), ...FREE };
  }
}
