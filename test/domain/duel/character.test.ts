import { expect, test } from "vitest";
import { Character } from "../../../worker/domain/duel/character/character";
import { CoolTime } from "../../../worker/domain/duel/character/cool-time";
import { Damage } from "../../../worker/domain/duel/character/damage";
import { Defense } from "../../../worker/domain/duel/character/defense";
import { Mana } from "../../../worker/domain/duel/character/mana";

const character = (health = 100, mana = 15) => Character.fresh({ health, mana });

test("a character starts whole and without defense", () => {
  expect(character(80, 5).toSnapshot()).toEqual({
    health: 80,
    maxHealth: 80,
    mana: 5,
    defense: 0,
    waits: {},
  });
});

test.each([
  [0, 7, { damage: 7, blocked: 0 }, 93],
  [4, 7, { damage: 3, blocked: 4 }, 97],
  [9, 7, { damage: 0, blocked: 7 }, 100],
])("a defense of %s is taken off a hit of %s, and is then gone", (defense, hit, impact, health) => {
  const target = character();
  target.guardWith(Defense.of(defense));
  expect(target.suffer(Damage.of(hit))).toEqual(impact);
  expect(target.toSnapshot()).toMatchObject({ health, defense: 0 });
});

test("health stops at 0, though the whole damage is told", () => {
  const target = character(3);
  expect(target.suffer(Damage.of(50)).damage).toBe(50);
  expect([target.toSnapshot().health, target.isDown()]).toEqual([0, true]);
});

test("mana is gained and spent", () => {
  const mage = character(100, 5);
  expect(mage.canAfford(Mana.of(6))).toBe(false);
  mage.gain(Mana.of(1));
  expect(mage.canAfford(Mana.of(6))).toBe(true);
  mage.spend(Mana.of(6), CoolTime.of("spark", 0));
  expect(mage.toSnapshot().mana).toBe(0);
});

test("a cool time runs down a turn at a time, for its own skill alone", () => {
  const [mage, spark] = [character(), CoolTime.of("spark", 2)];
  mage.spend(Mana.of(1), spark);
  expect(mage.waitFor(CoolTime.of("frost", 2))).toBe(0);
  const waits = [1, 2, 3, 4].map(() => {
    const wait = Character.restore(mage.toSnapshot()).waitFor(spark);
    mage.coolDown();
    return wait;
  });
  expect(waits).toEqual([2, 1, 0, 0]);
});
