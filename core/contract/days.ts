// Dates, written as 2027-01-31. They belong to no time zone, so summer time never moves one.
/* oxlint-disable no-restricted-globals -- it reads no clock */

const HOUR_MS = 60 * 60 * 1000;
const DAY_MS = 24 * HOUR_MS;
/** Kiritimati is the first to begin a date, and Baker Island the last to end it. */
const EARLIEST_ZONE_MS = 14 * HOUR_MS;
const LATEST_ZONE_MS = 12 * HOUR_MS;

export const utcDayAt = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** Of the calendar: 2027-02-31 is none. */
export const isDay = (text: string): boolean =>
  /^[1-8]\d{3}-\d\d-\d\d$/.test(text) && utcDayAt(Date.parse(text) || 0) === text;

export const dayAfter = (day: string, days = 1): string =>
  utcDayAt(Date.parse(day) + days * DAY_MS);

export const daysBetween = (from: string, to: string): number =>
  (Date.parse(to) - Date.parse(from)) / DAY_MS;

/** When it begins anywhere on Earth. */
export const beginningOf = (day: string): number => Date.parse(day) - EARLIEST_ZONE_MS;

/** When it has ended everywhere. */
export const endOf = (day: string): number => Date.parse(day) + DAY_MS + LATEST_ZONE_MS;

export const isUnderWay = (day: string, now: number): boolean =>
  beginningOf(day) <= now && now < endOf(day);

export const mondayOf = (day: string): string =>
  dayAfter(day, -((new Date(day).getUTCDay() + 6) % 7));

export const sundayOf = (day: string): string => dayAfter(mondayOf(day), 6);

export const weekFrom = (monday: string): string[] =>
  Array.from({ length: 7 }, (_, days) => dayAfter(monday, days));
