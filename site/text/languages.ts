// What the build, the pages and the service worker must agree on.

/** The sections that the game page shows at once. The others can wait. */
export const FIRST_SECTIONS = ["common", "play", "game", "streak", "steering"];

/** Each language is built into two files. */
export const PARTS = ["first", "all"] as const;
export type Part = (typeof PARTS)[number];

/** What the build found in `site/messages`. */
export interface Catalogues {
  languages: readonly string[];
  hash: string;
}

export const pathOf = ({ hash }: Catalogues, language: string, part: Part): string =>
  `/assets/${language}.${part}-${hash}.json`;

/** The first of the wanted tags that we have, as it is or without its region. */
export const bestLanguage = ({ languages }: Catalogues, wanted: readonly string[]): string =>
  wanted.flatMap((tag) => [tag, tag.split("-")[0]!]).find((tag) => languages.includes(tag)) ?? "en";
