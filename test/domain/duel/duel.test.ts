import { expect, test } from "vitest";
import { Duel } from "../../../worker/domain/duel/duel";
import { act, duelOf } from "./table";

test("in each turn fighter 0 acts, then fighter 1", () => {
  const duel = duelOf();
  const log = [act(duel, 0, "defend", 4), act(duel, 1, "cutTwice", 5), act(duel, 0, "attack", 3)];
  expect(log.map(({ value }) => value)).toEqual([
    { turn: 1, fighter: 0, action: "defend", roll: 4, damage: 0, blocked: 0 },
    { turn: 1, fighter: 1, action: "cutTwice", roll: 5, damage: 6, blocked: 4 },
    { turn: 2, fighter: 0, action: "attack", roll: 3, damage: 3, blocked: 0 },
  ]);
  expect(duel.describe()).toMatchObject({ status: "playing", turn: 2, toAct: 1, winner: null });
});

test("a defense waits for the next hit, however late it comes", () => {
  const duel = duelOf();
  act(duel, 0, "defend", 6);
  act(duel, 1, "defend");
  act(duel, 0, "attack");
  expect(act(duel, 1, "attack", 10).value).toMatchObject({ damage: 4, blocked: 6 });
});

test("a skill with cool time 2, used in turn 4, is refused in turns 5 and 6 and usable in turn 7", () => {
  const duel = duelOf();
  const tried = [1, 2, 3, 4, 5, 6, 7].map((turn) => {
    const outcome = turn < 4 ? undefined : act(duel, 0, "powerStrike");
    if (!outcome?.ok) act(duel, 0, "attack");
    act(duel, 1, "attack");
    return outcome && (outcome.refusal?.code ?? "used");
  });
  expect(tried.slice(3)).toEqual(["used", "cooling_down", "cooling_down", "used"]);
});

test.each([
  ["not_your_turn", 1, "attack"],
  ["cooling_down", 0, "cutTwice"],
  ["not_enough_mana", 0, "powerStrike"],
])("%s costs nothing, keeps the turn and rolls no dice", (code, seat, action) => {
  const duel = duelOf({ mana: 2 });
  act(duel, 0, "cutTwice");
  act(duel, 1, "attack");
  const before = duel.toSnapshot();
  expect(duel.act(seat, action, expect.unreachable).refusal.code).toBe(code);
  expect(duel.toSnapshot()).toEqual(before);
});

test("health at 0 ends the duel at once", () => {
  const duel = duelOf({ health: [1, 10] });
  act(duel, 0, "attack", 10);
  expect(duel.describe()).toMatchObject({ status: "over", turn: 1, toAct: null, winner: 0 });
  expect([act(duel, 1, "attack"), duel.resign(0)].map(({ refusal }) => refusal.code)).toEqual([
    "game_over",
    "game_over",
  ]);
});

test.each([
  [5, 4, 0],
  [4, 5, 1],
  [5, 5, null],
])("after the last turn, blows of %s and %s make the winner %s", (first, second, winner) => {
  const duel = duelOf({ turns: 1 });
  act(duel, 0, "attack", first);
  expect(duel.describe().status).toBe("playing");
  act(duel, 1, "attack", second);
  expect(duel.describe()).toMatchObject({ status: "over", turn: 1, winner });
});

test("either fighter may resign, in turn or not, and loses", () => {
  const duel = duelOf();
  expect(duel.resign(1).value).toEqual({ turn: 1, fighter: 1, action: "resign" });
  expect(Duel.restore(duel.toSnapshot()).describe()).toMatchObject({ status: "over", winner: 0 });
});

test("an action is usable by mana and wait, whoever is to act", () => {
  const duel = duelOf({ mana: 7 });
  act(duel, 0, "powerStrike");
  const [first] = duel.describe().fighters;
  expect(first.actions.map(({ action, waitTurns, usable }) => [action, waitTurns, usable])).toEqual(
    [
      ["attack", 0, true],
      ["defend", 0, true],
      ["cutTwice", 0, true],
      ["cutThreeTimes", 0, false],
      ["powerStrike", 2, false],
    ],
  );
});
