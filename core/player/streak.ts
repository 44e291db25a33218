import { dayOf } from "../contract/dailies";
import { dayAfter } from "../contract/days";
import { isFinishedDaily } from "./dailies";
import { allOf, type Facts } from "./facts";

/** Days in a row on which either daily board was finished. Days are those of the boards' ids. */
export interface Streak {
  /** Up to the day that was asked about. It lasts until a whole day has gone by without one. */
  readonly days: number;
  readonly best: number;
}

export function finishedDays(facts: Facts): Set<string> {
  const finished = allOf(facts, "played").filter(isFinishedDaily);
  const days = new Set(finished.map(({ contestId }) => dayOf(contestId!)!));
  for (const { streak } of allOf(facts, "carried"))
    for (let back = 0; streak && back < streak.days; back++)
      days.add(dayAfter(streak.lastDay, -back));
  return days;
}

export function streakOn(facts: Facts, day: string): Streak {
  const runs = new Map<string, number>();
  let best = Math.max(0, ...allOf(facts, "carried").map(({ streak }) => streak?.best ?? 0));
  for (const finished of [...finishedDays(facts)].sort()) {
    const run = (runs.get(dayAfter(finished, -1)) ?? 0) + 1;
    runs.set(finished, run);
    best = Math.max(best, run);
  }
  return { days: runs.get(day) ?? runs.get(dayAfter(day, -1)) ?? 0, best };
}
