import { language } from "./catalogue";

/** Regions that share a language order a date differently: 12/31 is 31/12 in Britain. */
const locale = () =>
  navigator.languages.find((tag) => tag.split("-")[0] === language()) ?? language();

export const dateFormat = (options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat(locale(), options);

const USUAL = { weekday: "short", month: "short", day: "numeric" } as const;

export const dayName = (day: string, format: Intl.DateTimeFormatOptions = USUAL): string =>
  dateFormat({ ...format, timeZone: "UTC" }).format(new Date(day));
