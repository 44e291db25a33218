import { accept, type Outcome } from "../../outcome";
import type { Character } from "../character/character";
import { Damage, type Impact } from "../character/damage";
import { type Action, FREE, type Offer } from "./action";
import type { Roll } from "./roll";
import { RollRange } from "./roll-range";

export class Attack implements Action {
  readonly #range = RollRange.PLAIN;

  allow(): Outcome<null> {
    return accept(null);
  }

  perform(_actor: Character, target: Character, roll: Roll): Impact {
    return target.suffer(Damage.of(this.#range.pointsFor(roll)));
  }

  offerTo(): Offer {
    return { ...this.#range.toBounds(), ...FREE };
  }
}
