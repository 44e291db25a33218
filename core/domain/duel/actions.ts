import type { Random } from "../random";

/** A light skill gives more for its mana, and a heavy one more for its turn. */
export const ACTIONS = {
  attack: { timesRoll: 1, manaCost: 0, coolTime: 0 },
  defend: { timesRoll: 1, manaCost: 0, coolTime: 0 },
  cutTwice: { timesRoll: 2, manaCost: 1, coolTime: 1 },
  cutThreeTimes: { timesRoll: 3, manaCost: 3, coolTime: 1 },
  powerStrike: { timesRoll: 5, manaCost: 6, coolTime: 2 },
};

export type Action = keyof typeof ACTIONS;

export const ACTION_NAMES = Object.keys(ACTIONS) as Action[];

export const isStrike = (action: Action): boolean => action !== "defend";

const SIDES = 10;

export const ROLLS = Array.from({ length: SIDES }, (_unused, place) => place + 1);

export type Die = () => number;

export const fairDie =
  (random: Random): Die =>
  () =>
    1 + random(SIDES);

export interface Rolled {
  readonly action: Action;
  readonly roll: number;
}

/** What a strike deals before any defense, or what a defense will stop. */
export function pointsOf({ action, roll }: Rolled): number {
  const { timesRoll } = ACTIONS[action];
  return timesRoll * roll;
}

export function termsOf(action: Action) {
  const { manaCost, coolTime } = ACTIONS[action];
  const [min, max] = [pointsOf({ action, roll: 1 }), pointsOf({ action, roll: SIDES })];
  return { action, min, max, manaCost, coolTime };
}
