import { expect, test, vi } from "vitest";
import { writeCsv } from "../../site/history/csv";
import { lossesOf, recordsOf, timeSpentIn, winRates } from "../../site/history/statistics";
import { timeByLesson } from "../../site/history/time-by-lesson";

vi.stubGlobal("addEventListener", () => {});
const { mergeItem } = await import("../../site/history/merge-items");
const { fullerOf, isSummary } = await import("../../site/history/summary");

const game = (id, status, more = {}) => ({
  id,
  kind: "game",
  at: 0,
  status,
  counts: true,
  ...more,
});
const won = (id, elapsedMs, solvedThreeBV, clicks, more) =>
  game(id, "won", { elapsedMs, solvedThreeBV, clicks: [clicks, 0, 0], ...more });

test("each record is held by its own game, and only by wins that count", () => {
  const { fastest, quickest, mostEfficient, ...counts } = recordsOf([
    won("fast", 4000, 4, 8),
    won("quick", 10_000, 30, 40),
    won("tie", 4000, 4, 8),
    game("lost", "lost", { elapsedMs: 1, solvedThreeBV: 9, clicks: [1, 0, 0] }),
    won("efficient", 20_000, 20, 10),
    game("left", "playing"),
    won("assisted", 100, 50, 1, { counts: false }),
  ]);
  expect([fastest.id, quickest.id, mostEfficient.id]).toEqual(["fast", "quick", "efficient"]);
  expect(counts).toEqual({ streak: 1, longestStreak: 3, lately: { won: 4, played: 5 } });
});

test("the win rate forgets what is over a hundred games back", () => {
  const games = Array.from({ length: 150 }, (_, place) => game("", place < 50 ? "won" : "lost"));
  const rates = winRates(games);
  expect([rates[49], rates[99], rates[124], rates[149]]).toEqual([1, 0.5, 0.25, 0]);
  expect(recordsOf(games).lately).toEqual({ won: 0, played: 100 });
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

test.each([
  ["=1+1", `"'=1+1"`],
  ["@SUM(A1)", `"'@SUM(A1)"`],
  ["\t-2", `"'\t-2"`],
  ["007", `"'007"`],
  ["Mar 3", `"'Mar 3"`],
  ["TRUE", `"'TRUE"`],
  ['Kim, "K"', `"Kim, ""K"""`],
  ["지뢰", `"지뢰"`],
])("in CSV the name %j stays text", (name, cell) => {
  const [, row] = writeCsv([won("id", 1500, 3, 4, { name })], ({ id }) => `/g/${id}`).split("\r\n");
  expect(row).toBe(
    `1970-01-01 00:00:00,"game","won",,,,,,1.5,,3,2,0.75,4,0,0,,,true,,${cell},"/g/id"`,
  );
});

test("a backup's records give the best time and the longer count, also when it is read twice", () => {
  const own = {
    beginner: { played: 9, won: 2, bestMs: 9000 },
    expert: { played: 1, bestMs: null },
  };
  const theirs = { beginner: { played: 4, won: 4, bestMs: 5000 }, intermediate: { played: 2 } };
  const merged = mergeItem("records", own, theirs);
  expect(merged).toMatchObject({
    ...own,
    ...theirs,
    beginner: { played: 9, won: 2, bestMs: 5000 },
  });
  expect(mergeItem("records", merged, theirs)).toEqual(merged);
  expect(mergeItem("records", own, "damaged")).toEqual(own);
});

test("a backup adds keys, brings its settings, and leaves other items as they are", () => {
  expect(mergeItem("keys", { a: "1" }, { a: "x", b: "2" })).toEqual({ a: "1", b: "2" });
  expect(mergeItem("settings", { theme: "dark" }, { theme: "light" })).toEqual({ theme: "light" });
  expect([mergeItem("constructor", 1, 2), mergeItem("new", undefined, 2)]).toEqual([1, 2]);
});

test("of two lines for one game, the finished one stays", () => {
  const [open, done] = [game("a", "playing"), game("a", "won")];
  expect([fullerOf(open, done), fullerOf(done, open)]).toEqual([done, done]);
});

test.each([
  { id: "../x" },
  { kind: "poker" },
  { at: 1e99 },
  { name: {} },
  { elapsedMs: "5" },
  { clicks: [1] },
  { size: { height: 1 } },
  { spent: { a: 1 } },
])("a line with %j is refused", (fault) => {
  expect([isSummary(game("a", "won")), isSummary(game("a", "won", fault))]).toEqual([true, false]);
});
