import { expect, test } from "vitest";
import {
  barsOf,
  NO_COUNTS,
  playersIn,
  shareBehind,
  withResult,
} from "../../core/engine/daily/counts";
import { seededRandom } from "../../core/random/sources";
import { byMinesThenTime } from "../../core/contract/dailies";
import { paceLine } from "../../site/pages/daily/share-line";

const countsOf = (results) => results.reduce(withResult, NO_COUNTS);
const clean = (elapsedMs) => ({ mines: 0, elapsedMs });

test("the share behind is within three points of the truth, and the bars hold everyone", () => {
  const random = seededRandom("a day");
  const results = Array.from({ length: 2000 }, () => ({
    mines: Math.max(0, random(6) - 3),
    elapsedMs: 20_000 + random(400) * random(400),
  })).concat(clean(0), clean(86_400_000));
  const counts = countsOf(results);
  expect(playersIn(counts)).toBe(2002);
  for (const own of results.slice(-100)) {
    const behind = results.filter((other) => byMinesThenTime(own, other) < 0).length / 2001;
    expect(Math.abs(shareBehind(counts, own) - behind)).toBeLessThan(0.03);
    const bars = barsOf(counts, own);
    expect(bars.reduce((all, bar) => all + bar.clean + bar.withMines, 0)).toBe(2002);
    expect(bars.filter(({ isOwn }) => isOwn)).toHaveLength(1);
    expect(bars.at(-1).toMs).toBeLessThan(300_000);
  }
});

test("a slow sweep is ahead of a fast one with a mine", () => {
  const results = [clean(500_000), { mines: 1, elapsedMs: 9000 }];
  expect(results.map((own) => shareBehind(countsOf(results), own))).toEqual([1, 0]);
});

test("the line of emoji tells pace, stalls and mines by tenths of the time", () => {
  const moves = [0, ...Array(16).fill(50), 150, 350, 990, 1000].map((atMs) => ({
    atMs,
    cells: [[0, 0, atMs === 350 ? "X" : "1"]],
  }));
  expect(paceLine(moves)).toBe("🟩🟨⬜💥⬜⬜⬜⬜⬜🟩");
});
