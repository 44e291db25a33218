import { expect, test } from "vitest";
import { changesIn, contextOf, fastestIn, meanIn } from "../../core/player/form";
import { factsOf, game, won } from "./facts";

const winsIn = (times, more = () => ({})) =>
  times.map((ms, nth) => won(`w${nth}`, ms, 30, 40, { at: nth + 1, ...more(nth) }));

test("means are of wins, but for the win rate, and the top list keeps the earlier of equals", () => {
  const games = [...winsIn([3000, 1000, 3000]), game("lost", "lost", { elapsedMs: 5 })];
  expect(["time", "efficiency", "winRate"].map((figure) => meanIn(games, figure))).toEqual([
    7000 / 3,
    0.75,
    0.75,
  ]);
  expect(meanIn(games.slice(3), "time")).toBeUndefined();
  expect(fastestIn(games, 2).map(({ id }) => id)).toEqual(["w1", "w0"]);
});

test("a change is told only where luck would hardly explain it", () => {
  const trendOf = (...seconds) =>
    changesIn(winsIn(seconds.map((each) => 1000 * each))).figures.find(
      ({ figure }) => figure === "time",
    );
  expect(trendOf(99, 20, 22, 20, 22, 10, 12, 10, 12)).toEqual({
    figure: "time",
    before: 21_000,
    after: 11_000,
    trend: "better",
  });
  expect(trendOf(10, 12, 10, 12, 20, 22, 20, 22).trend).toBe("worse");
  expect(trendOf(10, 30, 10, 30, 8, 28, 8, 28).trend).toBe("same");
  expect(trendOf(20, 20, 20, 10, 10, 10)).toBeUndefined();
  expect(changesIn([]).figures).toEqual([]);
});

test("a deduction that has become quicker is named, and one that has not is not", () => {
  const spent = (nth) => ({ spent: { "1-2": [nth < 4 ? 6000 : 2000, 2], safe: [nth * 100, 1] } });
  expect(changesIn(winsIn(Array(8).fill(9000), spent)).lessons).toEqual([
    { lesson: "1-2", before: 3000, after: 1000, trend: "better" },
  ]);
});

test("a result is held against the other games that share its records", () => {
  const [first, second, third, later] = winsIn([9000, 7000, 8000, 6000]);
  const others = [
    won("hinted", 10, 1, 1, { at: 2, part: "assisted" }),
    won("no-guess", 10, 1, 1, { at: 2, noGuess: true }),
    game("lost", "lost", { at: 2 }),
  ];
  const facts = factsOf(first, second, third, later, ...others);
  expect(contextOf(facts, third, (at) => at >= 2)).toEqual({
    bestMs: 6000,
    recent: { wins: 2, meanMs: 8000 },
    today: { played: 4, won: 3 },
  });
  expect(contextOf(facts, later, () => false)).toMatchObject({
    bestMs: 7000,
    today: { played: 0 },
  });
  expect(contextOf(facts, others[0], () => true)).toBeUndefined();
});
