import type { Pair } from "./seat";

/** What a fighter starts with. */
export interface Endowment {
  readonly health: number;
  readonly mana: number;
}

export interface Terms {
  readonly seats: Pair<Endowment>;
  readonly turns: number;
}

/** On a minefield, mana has to be dug. */
export const USUAL = { health: 100, mana: 15, manaOnMinefield: 0, turns: 30 };

export const MINEFIELD = { height: 10, width: 10, mines: 25 };
