import { expect, test } from "vitest";
import { fairDie, termsOf } from "../../../core/domain/duel/actions";
import { Skills } from "../../../core/domain/duel/fighter/skills";
import { tableOf } from "./table";

test.each([
  ["attack", 7, { min: 1, max: 10, manaCost: 0, coolTime: 0 }],
  ["cutTwice", 14, { min: 2, max: 20, manaCost: 1, coolTime: 1 }],
  ["cutThreeTimes", 21, { min: 3, max: 30, manaCost: 3, coolTime: 1 }],
  ["powerStrike", 35, { min: 5, max: 50, manaCost: 6, coolTime: 2 }],
])("%s on a roll of 7 deals %s, on its terms", (action, damage, terms) => {
  const { act, fighters } = tableOf();
  expect(termsOf(action)).toEqual({ action, ...terms });
  expect(act(0, action, 7)).toEqual({ turn: 1, fighter: 0, action, roll: 7, damage, blocked: 0 });
  const waits = terms.coolTime ? { [action]: terms.coolTime } : {};
  expect(fighters()).toEqual([
    { health: 100, defense: 0, mana: 15 - terms.manaCost, waits },
    { health: 100 - damage, defense: 0, mana: 15, waits: {} },
  ]);
});

test("a fair die rolls from 1 to 10", () => {
  expect([fairDie(() => 0)(), fairDie((bound) => bound - 1)()]).toEqual([1, 10]);
});

test("in each turn fighter 0 acts, then fighter 1", () => {
  const { act, progress } = tableOf();
  expect([act(0, "defend", 4), act(1, "cutTwice", 5), act(0, "attack", 3)]).toEqual([
    { turn: 1, fighter: 0, action: "defend", roll: 4, damage: 0, blocked: 0 },
    { turn: 1, fighter: 1, action: "cutTwice", roll: 5, damage: 6, blocked: 4 },
    { turn: 2, fighter: 0, action: "attack", roll: 3, damage: 3, blocked: 0 },
  ]);
  expect(progress()).toEqual({ status: "playing", turn: 2, toAct: 1, turns: 30 });
});

test.each([
  [4, 7, { damage: 3, blocked: 4 }, 97],
  [9, 7, { damage: 0, blocked: 7 }, 100],
])("a defense of %s is taken off a hit of %s, and is then gone", (defense, hit, impact, health) => {
  const { act, fighters } = tableOf();
  act(0, "defend", defense);
  expect(act(1, "attack", hit)).toMatchObject(impact);
  expect(fighters()[0]).toMatchObject({ health, defense: 0 });
});

test("a defense waits for the next hit, however late it comes, and a new one replaces it", () => {
  const { act } = tableOf();
  act(0, "defend", 6);
  act(1, "defend", 9);
  act(0, "defend", 2);
  act(1, "defend", 3);
  expect(act(0, "attack", 10)).toMatchObject({ damage: 7, blocked: 3 });
  expect(act(1, "attack", 10)).toMatchObject({ damage: 8, blocked: 2 });
});

test("a skill with cool time 2, used in turn 4, is refused in turns 5 and 6 and usable in turn 7", () => {
  const { act } = tableOf();
  const tried = [1, 2, 3, 4, 5, 6, 7].map((turn) => {
    const result = act(0, turn < 4 ? "attack" : "powerStrike");
    if (!result.action) act(0, "attack");
    act(1, "attack");
    return result.action ?? result;
  });
  expect(tried.slice(3)).toEqual(["powerStrike", "cooling_down", "cooling_down", "powerStrike"]);
});

test.each([
  ["not_your_turn", 1, "attack"],
  ["cooling_down", 0, "cutTwice"],
  ["not_enough_mana", 0, "powerStrike"],
])("%s rolls no die", (code, seat, action) => {
  const { act, duel } = tableOf({ mana: 1 });
  act(0, "cutTwice");
  act(1, "attack");
  expect(duel().act(seat, action, expect.unreachable).refusal.code).toBe(code);
});

test("health stops at 0, though the whole damage is told, and that ends the duel at once", () => {
  const { act, resign, progress, fighters } = tableOf({ health: [1, 3] });
  expect([act(0, "attack", 10).damage, fighters()[1].health]).toEqual([10, 0]);
  expect(progress()).toEqual({ status: "over", turn: 1, winner: 0 });
  expect([act(1, "attack"), resign(0)]).toEqual(["game_over", "game_over"]);
});

test.each([
  [5, 4, 0],
  [4, 5, 1],
  [5, 5, null],
])("after the last turn, blows of %s and %s make the winner %s", (first, second, winner) => {
  const { act, progress } = tableOf({ turns: 1 });
  act(0, "attack", first);
  expect(progress().status).toBe("playing");
  act(1, "attack", second);
  expect(progress()).toEqual({ status: "over", turn: 1, winner });
});

test("either fighter may resign, in turn or not, and loses", () => {
  const { resign, progress } = tableOf();
  expect(resign(1)).toEqual({ turn: 1, fighter: 1, action: "resign" });
  expect(progress()).toEqual({ status: "over", turn: 1, winner: 0 });
});

test("an action is usable by mana and wait", () => {
  const offers = Skills.restore({ mana: 7, waits: {} }).afterUsing("powerStrike").offers();
  expect(offers.map(({ action, waitTurns, usable }) => [action, waitTurns, usable])).toEqual([
    ["attack", 0, true],
    ["defend", 0, true],
    ["cutTwice", 0, true],
    ["cutThreeTimes", 0, false],
    ["powerStrike", 2, false],
  ]);
});
