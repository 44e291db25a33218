import { expect, test } from "vitest";
import { creditsOf } from "../../site/play/ending/credits";
import { countAt, hesitationsIn, timesOf } from "../../site/play/ending/timing";
import { costliestHabit } from "../../site/play/ending/speed/habit";

const movesAt = (...times) => times.map((atMs) => ({ atMs }));

test("a replay keeps every gap as it was, and parts moves of the same moment", () => {
  const times = timesOf(movesAt(0, 30, 30, 9000));
  expect(times).toEqual([1, 30, 31, 9000]);
  expect([0, 30, 8999, 9000].map((atMs) => countAt(times, atMs))).toEqual([0, 2, 3, 4]);
});

test("a script's moves are slowed to be seen", () => {
  expect(timesOf(movesAt(0, 0, 4))).toEqual([200, 400, 600]);
});

test("a wait is long only beside the player's own pace", () => {
  expect(hesitationsIn([0, 300, 600, 3600, 3900])).toEqual([[600, 3600]]);
  expect(hesitationsIn([0, 3000, 6000, 10_000, 13_000])).toEqual([]);
  expect(hesitationsIn([0, 50, 100, 1000, 1050])).toEqual([]);
});

test("the start that a contest gives is credited to nobody", () => {
  const moves = [
    { version: 1, mover: null, player: null, cells: [[0, 0, "0"]] },
    { version: 2, mover: 0, player: "Ada", cells: [[0, 2, "1"]] },
  ];
  expect(creditsOf(moves)).toEqual([{ mover: 0, name: "Ada", cleared: 1, hits: [] }]);
});

test("the costliest habit is priced at the usual wait, whatever the long thinks", () => {
  const waste = [
    { habit: "flags", clicks: 1 },
    { habit: "flags", clicks: 1 },
    { habit: "opens", clicks: 3 },
  ];
  const moves = movesAt(0, 400, 800, 30_000, 30_400);
  expect(costliestHabit(waste, moves)).toEqual({ habit: "opens", clicks: 3, ms: 1200 });
  expect(costliestHabit([], moves)).toBeNull();
});
