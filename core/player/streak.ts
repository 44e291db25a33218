import { dayOf } from "../engine/race/daily";
import { allOf, type Facts } from "./facts";
import { isWon } from "./played";

const DAY_MS = 24 * 60 * 60 * 1000;

/** Days in a row on which the daily was won. Days are those of the races' ids. */
export interface Streak {
  /** Up to the day that was asked about. It lasts until a whole day has gone by without a win. */
  readonly days: number;
  readonly best: number;
}

// oxlint-disable-next-line no-restricted-globals -- it reads no clock
const numberOf = (day: string) => Date.parse(day) / DAY_MS;

function daysWon(facts: Facts): Set<number> {
  const days = new Set<number>();
  for (const game of allOf(facts, "played")) {
    const day = game.part === "alone" && isWon(game) && dayOf(game.contestId ?? "");
    if (day) days.add(numberOf(day));
  }
  for (const { streak } of allOf(facts, "carried"))
    for (let back = 0; streak && back < streak.days; back++)
      days.add(numberOf(streak.lastDay) - back);
  return days;
}

export function streakOn(facts: Facts, day: string): Streak {
  const runs = new Map<number, number>();
  let best = Math.max(0, ...allOf(facts, "carried").map(({ streak }) => streak?.best ?? 0));
  for (const won of [...daysWon(facts)].sort((one, other) => one - other)) {
    const run = (runs.get(won - 1) ?? 0) + 1;
    runs.set(won, run);
    best = Math.max(best, run);
  }
  const asked = numberOf(day);
  return { days: runs.get(asked) ?? runs.get(asked - 1) ?? 0, best };
}
