const DAY_MS = 24 * 60 * 60 * 1000;

/** Days in a row on which the daily race was won. Days are those of the races' ids, in UTC. */
export interface Streak {
  lastDay: string;
  days: number;
  best: number;
}

export const NO_STREAK: Streak = { lastDay: "", days: 0, best: 0 };

export const dayBefore = (day: string): string =>
  new Date(Date.parse(day) - DAY_MS).toISOString().slice(0, 10);

/** The streak's length on `day`: it lasts until a whole day has gone by without a win. */
export function daysOn({ lastDay, days }: Streak, day: string): number {
  return Date.parse(day) - Date.parse(lastDay) <= DAY_MS ? days : 0;
}

export function afterWin(streak: Streak, day: string): Streak {
  if (day <= streak.lastDay) return streak;
  const days = daysOn(streak, day) + 1;
  return { ...streak, lastDay: day, days, best: Math.max(streak.best, days) };
}
