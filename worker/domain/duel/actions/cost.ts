import { accept, type Outcome, refuse } from "../../outcome";
import type { Character } from "../character/character";
import type { CoolTime } from "../character/cool-time";
import type { Mana } from "../character/mana";
import type { Price } from "./action";

export class Cost {
  readonly #mana: Mana;
  readonly #coolTime: CoolTime;

  constructor(mana: Mana, coolTime: CoolTime) {
    this.#mana = mana;
    this.#coolTime = coolTime;
  }

  allow(actor: Character): Outcome<null> {
    const { manaCost, waitTurns } = this.priceFor(actor);
    if (waitTurns > 0)
      return refuse("cooling_down", `This skill is cooling down: waitTurns is ${waitTurns}.`);
    if (actor.canAfford(this.#mana)) return accept(null);
    const { mana } = actor.toSnapshot();
    return refuse("not_enough_mana", `This skill costs ${manaCost} mana, and you have ${mana}.`);
  }

  chargeTo(actor: Character): void {
    actor.spend(this.#mana, this.#coolTime);
  }

  priceFor(actor: Character): Price {
    return {
      manaCost: this.#mana.toPoints(),
      coolTime: this.#coolTime.toTurns(),
      waitTurns: actor.waitFor(this.#coolTime),
    };
  }
}
