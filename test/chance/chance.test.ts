import { expect, test } from "vitest";
import { chanceFrom, secureChance, seededChance } from "../../worker/chance/chance";

const draws = (chance, count, bound = 1000) => Array.from({ length: count }, () => chance(bound));

test("a seed gives the same draws again, and another seed gives others", () => {
  expect(draws(seededChance("a"), 50)).toEqual(draws(seededChance("a"), 50));
  expect(draws(seededChance("a"), 50)).not.toEqual(draws(seededChance("b"), 50));
});

test.each([
  ["seeded", seededChance("faces")],
  ["secure", secureChance],
])("%s draws reach every value below the bound, and no other", (_name, chance) => {
  expect([...new Set(draws(chance, 2000, 7))].toSorted()).toEqual([0, 1, 2, 3, 4, 5, 6]);
});

test("a word that would favour low values is drawn again", () => {
  const chance = chanceFrom(() => Uint32Array.of(2 ** 32 - 1, 5));
  expect(chance(3)).toBe(2);
});
