import { expect, test } from "vitest";
import { randomFrom, secureRandomFrom, seededRandom } from "../../core/random/sources";

const secureRandom = secureRandomFrom(crypto);

const draws = (random, count, bound = 1000) => Array.from({ length: count }, () => random(bound));

test("a seed gives the same draws again, and another seed gives others", () => {
  expect(draws(seededRandom("a"), 50)).toEqual(draws(seededRandom("a"), 50));
  expect(draws(seededRandom("a"), 50)).not.toEqual(draws(seededRandom("b"), 50));
});

test.each([
  ["seeded", seededRandom("faces")],
  ["secure", secureRandom],
])("%s draws reach every value below the bound, and no other", (_name, random) => {
  expect([...new Set(draws(random, 2000, 7))].toSorted()).toEqual([0, 1, 2, 3, 4, 5, 6]);
});

test("a word that would favour low values is drawn again", () => {
  const random = randomFrom(() => Uint32Array.of(2 ** 32 - 1, 5));
  expect(random(3)).toBe(2);
});
