import { expect, test } from "vitest";
import { lossesOf, timeByLesson, timeSpentIn, winRates } from "../../core/player/insights";
import { mistakeOf, openMistakes, progressOf } from "../../core/player/learning";
import { mergeInto, MOST_MISTAKES } from "../../core/player/merge";
import { byRecord, carriedTotals, holdsBestTime, recordsOf } from "../../core/player/records";
import { streakOn } from "../../core/player/streak";
import { BEGINNER, daily, factsOf, game, won } from "./facts";

test("each record is held by its own game, and only by wins that count", () => {
  const lists = byRecord([
    won("fast", 4000, 4, 8),
    won("quick", 10_000, 30, 40),
    won("tie", 4000, 4, 8),
    game("lost", "lost", { elapsedMs: 1, solvedThreeBV: 9, clicks: [1, 0, 0] }),
    won("efficient", 20_000, 20, 10),
    game("left", "playing"),
    ...["shared", "practice", "assisted", "lives", "unranked"].map((part) =>
      won(part, 100, 50, 1, { part }),
    ),
    won("entry", 100, 50, 1, { kind: "race" }),
    won("custom", 100, 50, 1, { size: { ...BEGINNER, spread: 4 } }),
    won("graded", 100, 50, 1, { noGuess: true, grade: "hard" }),
  ]);
  expect([...lists.keys()]).toEqual(["beginner", "beginner-no-guess-hard"]);
  const { fastest, quickest, mostEfficient, ...counts } = recordsOf(lists.get("beginner"));
  expect([fastest.id, quickest.id, mostEfficient.id]).toEqual(["fast", "quick", "efficient"]);
  expect(counts).toEqual({ played: 5, won: 4, bestMs: 4000, streak: 1, longestStreak: 3 });
});

test("a deleted game's time is no longer the record", () => {
  const slow = won("slow", 9000);
  const facts = factsOf(slow, won("fast", 4000));
  expect(holdsBestTime(facts, slow)).toBe(false);
  mergeInto(facts, [{ type: "removed", id: "fast", at: 0 }, won("fast", 4000, 1, 1, { at: 9 })]);
  expect(holdsBestTime(facts, slow)).toBe(true);
});

test("totals that were carried over twice count once, beside the listed games", () => {
  const carried = (id, beginner) => ({ type: "carried", id, at: 1, records: { beginner } });
  const facts = factsOf(
    carried("carried/a", { played: 9, won: 2, bestMs: 9000 }),
    carried("carried/b", { played: 4, won: 4, bestMs: 5000 }),
  );
  expect(recordsOf([won("new", 6000)], carriedTotals(facts).get("beginner"))).toMatchObject({
    played: 10,
    won: 5,
    bestMs: 5000,
    fastest: undefined,
  });
});

test.each([
  [["2027-12-31", "2028-01-01"], 2, 2],
  [["2028-02-28", "2028-02-29", "2028-03-01"], 3, 3],
  [["2028-03-01", "2028-03-02", "2028-03-04"], 1, 2],
  [["2028-03-03", "2028-03-01", "2028-03-02"], 2, 3],
])("wins on %j make a streak of %i, and a best of %i", (wins, days, best) => {
  const facts = factsOf(...wins.map((day) => daily(day)));
  expect(streakOn(facts, wins.at(-1))).toMatchObject({ days, best });
});

test("a streak lasts through the next day, and neither practice nor a loss keeps it", () => {
  const facts = factsOf(
    daily("2028-03-01"),
    daily("2028-03-02"),
    daily("2028-03-03", { part: "practice" }),
    daily("2028-03-04", { status: "lost" }),
  );
  const days = ["2028-03-02", "2028-03-03", "2028-03-04"];
  expect(days.map((day) => streakOn(facts, day).days)).toEqual([2, 2, 0]);
});

test("drills add to those that were carried over", () => {
  const drill = (id) => ({
    type: "learned",
    id,
    at: 2,
    by: "drill",
    lesson: "safe",
    isSolved: true,
  });
  const facts = factsOf(drill("learned/a"), drill("learned/b"), {
    type: "carried",
    id: "carried/a",
    at: 1,
    drills: { safe: 1, mines: 3 },
  });
  expect(Object.fromEntries(progressOf(facts).drills)).toEqual({ safe: 3, mines: 3 });
});

test("a mistake is kept once, stays solved, is found by its game, and gives way to newer ones", () => {
  const puzzle = (width) => ({ board: ["C".repeat(width)] });
  const facts = new Map();
  mergeInto(facts, [{ ...mistakeOf(puzzle(1), 5), gameId: "a" }, mistakeOf(puzzle(2), 6)]);
  mergeInto(facts, [mistakeOf(puzzle(2), 6)]);
  expect(openMistakes(facts)).toEqual([puzzle(2), puzzle(1)]);
  expect(openMistakes(facts, "a")).toEqual([puzzle(1)]);
  mergeInto(facts, [mistakeOf(puzzle(2), 7, true), mistakeOf(puzzle(2), 6)]);
  expect(openMistakes(facts)).toEqual([puzzle(1)]);
  for (let more = 10; more < 10 + MOST_MISTAKES; more++)
    mergeInto(facts, [mistakeOf(puzzle(more), more)]);
  expect([openMistakes(facts).length, openMistakes(facts).at(-1)]).toEqual([100, puzzle(10)]);
});

test("the win rate forgets what is over a hundred games back", () => {
  const games = Array.from({ length: 150 }, (_, place) => game("", place < 50 ? "won" : "lost"));
  const rates = winRates(games);
  expect([rates[49], rates[99], rates[124], rates[149]]).toEqual([1, 0.5, 0.25, 0]);
});

test("losses are told apart, and one that was not judged is in no group", () => {
  const verdicts = ["first", "forced_guess", "needless_guess", "blunder", "unknown", undefined];
  const losses = verdicts.map((loss) => game("", "lost", { loss }));
  expect(lossesOf(losses)).toEqual({ forced: 2, needless: 1, blunder: 1 });
});

test("an open is given the time since the open before it, but not a whole break", () => {
  const moves = [0, 500, 2000, 2300, 900_000].map((atMs, place) => ({ version: place + 1, atMs }));
  const lessons = [
    { version: 1, lesson: null },
    { version: 3, lesson: "a" },
    { version: 4, lesson: "a" },
    { version: 5, lesson: "b" },
  ];
  const spent = timeByLesson(moves, lessons);
  expect(spent).toEqual({ a: [2300, 2], b: [60_000, 1] });
  expect(timeSpentIn([{ spent }, {}, { spent: { a: [700, 1] } }])).toEqual([
    { lesson: "b", ms: 60_000, moves: 1 },
    { lesson: "a", ms: 3000, moves: 3 },
  ]);
});
