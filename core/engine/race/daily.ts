// A daily race is named after its day in UTC, written as 2027-01-31.
export const TODAY = "daily";

export const dailyIdOf = (day: string): string => `${TODAY}-${day}`;

export const dayOf = (raceId: string): string | undefined =>
  /^daily-(\d{4}-\d\d-\d\d)$/.exec(raceId)?.[1];

export const isDailyId = (id: string): boolean => id === TODAY || dayOf(id) !== undefined;
