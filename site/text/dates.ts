import { locale } from "./catalogue";

export const dateFormat = (options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat(locale(), options);

const USUAL = { weekday: "short", month: "short", day: "numeric" } as const;

export const dayName = (day: string, format: Intl.DateTimeFormatOptions = USUAL): string =>
  dateFormat({ ...format, timeZone: "UTC" }).format(new Date(day));
