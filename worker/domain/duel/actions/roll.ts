import type { Chance } from "../../chance";

const SIDES = 10;

export class Roll {
  static readonly LOWEST = new Roll(1);
  static readonly HIGHEST = new Roll(SIDES);

  readonly #pips: number;

  private constructor(pips: number) {
    this.#pips = pips;
  }

  static of(pips: number): Roll {
    return new Roll(pips);
  }

  toPips(): number {
    return this.#pips;
  }
}

export type Dice = () => Roll;

export const fairDice =
  (chance: Chance): Dice =>
  () =>
    Roll.of(1 + chance(SIDES));
