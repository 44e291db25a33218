import { commonText } from ".";
import { locale } from "./catalogue";

export { percent } from "../../core/formats/percent";

const formats: Record<string, Intl.NumberFormat> = {};

/** With the reader's decimal mark. */
export const decimal = (figure: number, digits = 2): string =>
  (formats[locale() + digits] ??= new Intl.NumberFormat(locale(), {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    useGrouping: false,
  })).format(figure);

/** A game's time as players quote it: 7.42 for 7,421 ms. */
export const seconds = (elapsedMs: number): string => decimal(Math.floor(elapsedMs / 10) / 100);

/** The same with its unit. */
export const timeOf = (elapsedMs: number): string =>
  commonText().seconds({ figure: seconds(elapsedMs) });
