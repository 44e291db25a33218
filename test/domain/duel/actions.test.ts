import { expect, test } from "vitest";
import { REPERTOIRE } from "../../../worker/domain/duel/actions/repertoire";
import { fairDice, Roll } from "../../../worker/domain/duel/actions/roll";
import { Character } from "../../../worker/domain/duel/character/character";

const character = (mana = 15) => Character.fresh({ health: 100, mana });

test.each([
  ["attack", 7, { min: 1, max: 10, manaCost: 0, coolTime: 0 }],
  ["cutTwice", 14, { min: 2, max: 20, manaCost: 1, coolTime: 1 }],
  ["cutThreeTimes", 21, { min: 3, max: 30, manaCost: 3, coolTime: 1 }],
  ["powerStrike", 35, { min: 5, max: 50, manaCost: 6, coolTime: 2 }],
])("%s on a roll of 7 deals %s, on its terms", (name, damage, terms) => {
  const [action, actor, target] = [REPERTOIRE[name], character(), character()];
  expect(action.offerTo(actor)).toEqual({ ...terms, waitTurns: 0 });
  expect(action.perform(actor, target, Roll.of(7))).toEqual({ damage, blocked: 0 });
  expect([actor.toSnapshot().mana, target.toSnapshot().health]).toEqual([
    15 - terms.manaCost,
    100 - damage,
  ]);
  expect(action.offerTo(actor).waitTurns).toBe(terms.coolTime);
});

test("defending replaces any defense with the roll", () => {
  const actor = character();
  REPERTOIRE.defend.perform(actor, character(), Roll.of(9));
  expect(REPERTOIRE.defend.perform(actor, character(), Roll.of(2))).toEqual({
    damage: 0,
    blocked: 0,
  });
  expect(actor.toSnapshot().defense).toBe(2);
});

test("a skill is refused without its mana, and first of all while it cools", () => {
  const { powerStrike, cutTwice, attack } = REPERTOIRE;
  const actor = character(6);
  powerStrike.perform(actor, character(), Roll.of(1));
  expect(powerStrike.allow(actor).refusal.code).toBe("cooling_down");
  expect(cutTwice.allow(actor).refusal.code).toBe("not_enough_mana");
  expect(attack.allow(actor).ok).toBe(true);
});

test("fair dice roll from 1 to 10", () => {
  const lowest = fairDice(() => 0);
  const highest = fairDice((bound) => bound - 1);
  expect([lowest().toPips(), highest().toPips()]).toEqual([1, 10]);
});
