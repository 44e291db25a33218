import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import compile from "icu-minify/compile";
import type { Plugin } from "vite";
import type { Catalogue, Compiled } from "../text/catalogue.ts";
import { type Catalogues, FIRST_SECTIONS, pathOf } from "../text/languages.ts";

export interface Source {
  [key: string]: Source | string;
}

const FOLDER = "site/messages";

export const LANGUAGES = readdirSync(FOLDER)
  .filter((file) => file.endsWith(".json"))
  .map((file) => basename(file, ".json"));

const textOf = (language: string) => readFileSync(join(FOLDER, `${language}.json`), "utf8");

export const sourceOf = (language: string): Source => JSON.parse(textOf(language));

/** What a translation lacks is taken from English. */
function compileLike(english: Source, source: Source, where: string): Compiled {
  const entries = Object.entries(english).map(([key, original]) => {
    const given = source[key] ?? original;
    if (typeof original !== "string")
      return [key, compileLike(original, given as Source, `${where}${key}.`)];
    try {
      const compiled = compile(given as string);
      // Its callers expect a function, even if this language needs none of the values.
      const isFunction = typeof compile(original) !== "string";
      return [key, isFunction ? [compiled].flat() : compiled];
    } catch (cause) {
      throw new Error(`${where}${key} is not valid ICU MessageFormat.`, { cause });
    }
  });
  return Object.fromEntries(entries);
}

export const catalogueOf = (language: string): Catalogue => ({
  language,
  sections: compileLike(sourceOf("en"), sourceOf(language), `${language}.json: `),
});

const FILES = LANGUAGES.flatMap((language) => {
  const all = catalogueOf(language);
  const sections = Object.fromEntries(FIRST_SECTIONS.map((name) => [name, all.sections[name]]));
  return [
    { language, part: "first", source: JSON.stringify({ language, sections }) },
    { language, part: "all", source: JSON.stringify(all) },
  ] as const;
});

// One hash for all, so that the first screen need not list a name for each.
export const CATALOGUES: Catalogues = {
  languages: LANGUAGES,
  hash: createHash("sha256").update(JSON.stringify(FILES)).digest("hex").slice(0, 8),
};

/** Compiles each language, and tells the pages which there are. */
export const messages: Plugin = {
  name: "messages",
  config: () => ({ define: { CATALOGUES: JSON.stringify(CATALOGUES) } }),
  generateBundle() {
    for (const { language, part, source } of FILES)
      this.emitFile({
        type: "asset",
        fileName: pathOf(CATALOGUES, language, part).slice(1),
        source,
      });
  },
};
