import fc from "fast-check";
import { expect, test } from "vitest";
import { allOf } from "../../core/player/facts";
import { mistakeOf, openMistakes, progressOf } from "../../core/player/learning";
import { mergeInto } from "../../core/player/merge";
import { byRecord, carriedTotals, recordsOf } from "../../core/player/records";
import { streakOn } from "../../core/player/streak";
import { daily, game, won } from "./facts";

// Few ids and times, so that facts collide and tie.
const id = fc.constantFrom("a", "b", "c", "d");
const at = fc.nat(3);
const day = fc.constantFrom("2028-03-01", "2028-03-02", "2028-03-03");
const sometimes = (arbitrary) => fc.option(arbitrary, { nil: undefined });
const result = fc.record({
  at,
  status: fc.constantFrom("playing", "won", "lost"),
  part: fc.constantFrom("alone", "shared"),
  elapsedMs: fc.nat(5),
  threeBV: sometimes(fc.constant(9)),
  noFlags: sometimes(fc.boolean()),
  corrections: sometimes(fc.nat(2)),
});
const fact = (type, fields) =>
  fc
    .tuple(id, at, fc.record(fields))
    .map(([id, at, more]) => ({ type, id: `${type}/${id}`, at, ...more }));

const anyFact = fc.oneof(
  fc.tuple(id, result).map(([id, more]) => game(id, "", more)),
  fc.tuple(day, result).map(([day, more]) => daily(day, more)),
  fc.record({ type: fc.constant("removed"), id, at }),
  fc.tuple(id, at, fc.boolean()).map(([id, at, solved]) => mistakeOf({ board: [id] }, at, solved)),
  fact("chose", { value: fc.nat(2) }),
  fact("learned", {
    by: fc.constantFrom("drill", "puzzle", "tutorial"),
    lesson: fc.constantFrom("safe", "1-1"),
    isSolved: fc.boolean(),
  }),
  fact("carried", {
    records: fc.record({
      beginner: fc.record({ played: fc.nat(9), won: fc.nat(4), bestMs: fc.nat(5) }),
    }),
    streak: fc.record({ lastDay: day, days: fc.nat(4), best: fc.nat(9) }),
    rating: fc.nat(2000),
  }),
);

function mergeAll(lists) {
  const facts = new Map();
  for (const list of lists) mergeInto(facts, JSON.parse(JSON.stringify(list)));
  return facts;
}

const foldsOf = (facts) => ({
  facts,
  records: recordsOf(
    byRecord(allOf(facts, "played")).get("beginner") ?? [],
    carriedTotals(facts).get("beginner"),
  ),
  streak: streakOn(facts, "2028-03-03"),
  progress: progressOf(facts),
  mistakes: openMistakes(facts),
});

test("any order and grouping of merges, repeats included, gives the same player", () => {
  const reordered = fc.array(anyFact, { maxLength: 40, size: "max" }).chain((facts) => {
    const twice = [...facts, ...facts];
    return fc.tuple(
      fc.constant(facts),
      fc.shuffledSubarray(twice, { minLength: twice.length }),
      fc.nat(80),
    );
  });
  fc.assert(
    fc.property(reordered, ([facts, shuffled, cut]) => {
      const devices = [shuffled.slice(0, cut), shuffled.slice(cut)].map((some) => mergeAll([some]));
      const synced = mergeAll(devices.map((device) => [...device.values()]));
      expect(foldsOf(synced)).toEqual(foldsOf(mergeAll([facts])));
    }),
    { seed: 21, numRuns: 300 },
  );
});

test.each([
  ["an end, the start of a game with a later date", won("a", 5), game("a", "playing", { at: 9 })],
  ["a review, a result", won("a", 5, 1, 1, { noFlags: true }), won("a", 5)],
  ["the room's word, a win", game("a", "playing", { corrections: 1 }), won("a", 5)],
  [
    "a removal, all else",
    { type: "removed", id: "a", at: 0 },
    won("a", 5, 1, 1, { corrections: 9 }),
  ],
])("the first outranks the second: %s", (_name, winner, loser) => {
  for (const order of [
    [winner, loser],
    [loser, winner],
  ])
    expect(mergeAll([order]).get("a")).toEqual(winner);
});
