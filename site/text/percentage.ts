import { locale } from "./catalogue";

const formats: Record<string, Intl.NumberFormat> = {};

/** 0.63 is 63%, and in German 63 %. */
export const percentage = (part: number): string =>
  (formats[locale()] ??= new Intl.NumberFormat(locale(), { style: "percent" })).format(part);
