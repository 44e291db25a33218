import { language } from "./catalogue";

/** "A, B and C", as the reader's language has it. */
export const listOf = (items: readonly string[]): string =>
  new Intl.ListFormat(language()).format(items);

/** So that a name written from the right cannot turn its sentence round. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;
