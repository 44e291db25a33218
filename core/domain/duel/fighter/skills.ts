import { ok, type Result, refused } from "../../result";
import { type Action, ACTION_NAMES, termsOf } from "../actions";
import { type Dig, manaGainedBy } from "../log";
import { CoolTimes, type Waits } from "./cool-times";

export interface SkillsSnapshot {
  readonly mana: number;
  readonly waits: Waits;
}

/** An action's terms, and whether one fighter could use it now. */
export interface Offer extends ReturnType<typeof termsOf> {
  readonly waitTurns: number;
  readonly usable: boolean;
}

/** What a fighter can use: the mana in hand, and what is still cooling. */
export class Skills {
  readonly #mana: number;
  readonly #coolTimes: CoolTimes;

  private constructor(mana: number, coolTimes: CoolTimes) {
    this.#mana = mana;
    this.#coolTimes = coolTimes;
  }

  static restore({ mana, waits }: SkillsSnapshot): Skills {
    return new Skills(mana, new CoolTimes(waits));
  }

  allow(action: Action): Result<null> {
    const { usable, waitTurns, manaCost } = this.#offerOf(action);
    if (usable) return ok(null);
    if (waitTurns > 0)
      return refused("cooling_down", `This skill is cooling down: waitTurns is ${waitTurns}.`);
    const detail = `This skill costs ${manaCost} mana, and you have ${this.#mana}.`;
    return refused("not_enough_mana", detail);
  }

  afterUsing(action: Action): Skills {
    const { manaCost } = termsOf(action);
    return new Skills(this.#mana - manaCost, this.#coolTimes.afterUsing(action));
  }

  afterDig(dig: Dig): Skills {
    return new Skills(this.#mana + manaGainedBy(dig), this.#coolTimes);
  }

  offers(): Offer[] {
    return ACTION_NAMES.map((action) => this.#offerOf(action));
  }

  toSnapshot(): SkillsSnapshot {
    return { mana: this.#mana, waits: this.#coolTimes.toSnapshot() };
  }

  #offerOf(action: Action): Offer {
    const { min, max, manaCost, coolTime } = termsOf(action);
    const waitTurns = this.#coolTimes.waitFor(action);
    const usable = waitTurns === 0 && manaCost <= this.#mana;
    return { action, min, max, manaCost, coolTime, waitTurns, usable };
  }
}
