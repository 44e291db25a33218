// The week's points. Most are for turning up and for beating oneself, so that anybody can win.
import { byMinesThenTime, DAILY_LEVELS, dailyIdOf } from "../../contract/dailies";
import { endOf, sundayOf, weekFrom } from "../../contract/days";
import type { Archive, Try, WeekScore, Winners } from "./state";

export const POINTS = { day: 5, noMine: 1, beatsUsual: 3, first: 1, mostFirsts: 2 } as const;
/** One's usual time is the median of so many of one's latest. */
export const USUAL_OF = 5;

export type Finished = Required<Try>;

export const finishedAmong = (tries: readonly Try[]): Finished[] =>
  tries
    .filter((each): each is Finished => each.finish !== undefined)
    .sort((one, other) => byMinesThenTime(one.finish, other.finish));

/** Of a list that is in order. Equals share a rank. */
export function ranked<Row>(rows: readonly Row[], compare: (one: Row, other: Row) => number) {
  let rank = 1;
  return rows.map((row, index) => {
    if (index > 0 && compare(rows[index - 1]!, row) !== 0) rank = index + 1;
    return { rank, ...row };
  });
}

export function beatsUsual(elapsedMs: number, latestMs: readonly number[]): boolean {
  const sorted = latestMs.toSorted((one, other) => one - other);
  const middle = (sorted.length - 1) / 2;
  return (
    sorted.length > 0 && elapsedMs < (sorted[Math.floor(middle)]! + sorted[Math.ceil(middle)]!) / 2
  );
}

export const isSettled = (monday: string, now: number): boolean => now >= endOf(sundayOf(monday));

export const byPoints = (one: { points: number }, other: { points: number }): number =>
  other.points - one.points;

/** The leader first. */
export function scoresOf(monday: string, archive: Pick<Archive, "triesAt">): WeekScore[] {
  const tallies = new Map<number, { days: Set<string>; firsts: number; bonus: number }>();
  for (const day of weekFrom(monday))
    for (const level of DAILY_LEVELS) {
      const table = finishedAmong(archive.triesAt(dailyIdOf({ level, day })));
      for (const { member, finish } of table) {
        const tally = tallies.get(member) ?? { days: new Set(), firsts: 0, bonus: 0 };
        tallies.set(member, tally);
        tally.days.add(day);
        if (table.length > 1 && byMinesThenTime(table[0]!.finish, finish) === 0) tally.firsts++;
        if (finish.mines === 0) tally.bonus += POINTS.noMine;
        if (finish.beatsUsual) tally.bonus += POINTS.beatsUsual;
      }
    }
  return Array.from(tallies, ([member, { days, firsts, bonus }]) => ({
    member,
    points: days.size * POINTS.day + Math.min(firsts, POINTS.mostFirsts) * POINTS.first + bonus,
    days: days.size,
  })).sort((one, other) => byPoints(one, other) || one.member - other.member);
}

export function winnersOf(from: string, scores: readonly WeekScore[]): Winners {
  const points = scores[0]?.points ?? 0;
  const leaders = scores.filter((score) => score.points === points);
  return { from, points, members: leaders.map(({ member }) => member) };
}
