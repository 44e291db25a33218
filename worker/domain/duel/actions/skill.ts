import type { Outcome } from "../../outcome";
import type { Character } from "../character/character";
import { CoolTime } from "../character/cool-time";
import { Damage, type Impact } from "../character/damage";
import { Mana } from "../character/mana";
import type { Action, Offer } from "./action";
import { Cost } from "./cost";
import type { Roll } from "./roll";
import { RollRange } from "./roll-range";

interface Definition {
  readonly timesRoll: number;
  readonly mana: number;
  readonly coolTime: number;
}

export class Skill implements Action {
  readonly #range: RollRange;
  readonly #cost: Cost;

  private constructor(range: RollRange, cost: Cost) {
    this.#range = range;
    this.#cost = cost;
  }

  static define(name: string, { timesRoll, mana, coolTime }: Definition): Skill {
    const cost = new Cost(Mana.of(mana), CoolTime.of(name, coolTime));
    return new Skill(RollRange.times(timesRoll), cost);
  }

  allow(actor: Character): Outcome<null> {
    return this.#cost.allow(actor);
  }

  perform(actor: Character, target: Character, roll: Roll): Impact {
    this.#cost.chargeTo(actor);
    return target.suffer(Damage.of(this.#range.pointsFor(roll)));
  }

  offerTo(actor: Character): Offer {
    return { ...this.#range.toBounds(), ...this.#cost.priceFor(actor) };
  }
}
