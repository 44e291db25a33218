// The messages of the language on the screen. `load.ts` brings them.
import { signal } from "@preact/signals";
import format from "icu-minify/format";
import { FIRST_SECTIONS, type Part } from "./languages";
import type { Messages } from "./message-types";

export type { Messages };

/** A message with placeholders is compiled to an array. */
type Message = Parameters<typeof format>[0];
export interface Compiled {
  [key: string]: Compiled | Message;
}

export interface Catalogue {
  language: string;
  sections: Compiled;
}

const shown = signal({ language: "en", locale: "en", messages: {} as Messages });
let part: Part = "first";

/** A component that reads it, or a section, is drawn again when the language changes. */
export const language = (): string => shown.value.language;

/** The language with the browser's region, which decides how dates and numbers are written. */
export const locale = (): string => shown.value.locale;

/** How much of a catalogue the code that has loaded so far can ask for. */
export const partNeeded = (): Part => part;

/** Call it as a module loads, so that the section is there before the module is used. */
export function section<Name extends keyof Messages>(name: Name): () => Messages[Name] {
  if (!FIRST_SECTIONS.includes(name)) part = "all";
  return () => shown.value.messages[name];
}

/** Messages become strings, or functions of their placeholders. */
export function messagesOf({ language, sections }: Catalogue): Messages {
  const formatters = {
    getNumberFormat: (...args: ConstructorParameters<typeof Intl.NumberFormat>) =>
      new Intl.NumberFormat(...args),
    getPluralRules: (...args: ConstructorParameters<typeof Intl.PluralRules>) =>
      new Intl.PluralRules(...args),
  };
  function revive(node: Compiled | Message): unknown {
    if (typeof node === "string") return node;
    if (Array.isArray(node))
      return (values: Record<string, string>) =>
        format(node, language, values, { formatters } as Parameters<typeof format>[3]);
    return Object.fromEntries(Object.entries(node).map(([key, each]) => [key, revive(each)]));
  }
  return revive(sections) as Messages;
}

export function show({ language, sections }: Catalogue, browsers: readonly string[]): void {
  // Some browsers give tags that Intl refuses, such as en-US@posix.
  const locale =
    browsers.find((tag) => tag.replace(/-([A-Z]{2}|\d{3})$/, "") === language) ?? language;
  shown.value = { language, locale, messages: messagesOf({ language: locale, sections }) };
}
