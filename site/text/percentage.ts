import { language } from "./catalogue";

const formats: Record<string, Intl.NumberFormat> = {};

/** 0.63 is 63%, and in German 63 %. */
export const percentage = (part: number): string =>
  (formats[language()] ??= new Intl.NumberFormat(language(), { style: "percent" })).format(part);
