import { locale } from "./catalogue";

/** "A, B and C", as the reader's language has it. */
export const listOf = (items: readonly string[]): string =>
  new Intl.ListFormat(locale()).format(items);

/** So that a name written from the right cannot turn its sentence round. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;

/** Sentences in a row. A Chinese or Japanese full stop brings its own space. */
export const paragraphOf = (sentences: readonly (string | false | null)[]): string =>
  sentences
    .filter(Boolean)
    .join(" ")
    .replace(/([。！？]) /g, "$1");
