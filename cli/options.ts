import { InvalidArgumentError, Option, type Command } from "commander";
import { LEVEL_NAMES } from "../core/contract/levels";
import { LIMITS } from "../core/contract/limits";
import { isName, tidyName } from "../core/contract/names";
import { FIRST_OPEN_RULES, GRADES } from "../core/contract/words";
import { readServer } from "../library/server";
import { Misuse } from "./failure";

export const wholeNumber =
  (least: number, most: number) =>
  (text: string): number => {
    const value = Number(text);
    if (/^\d+$/.test(text.trim()) && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };

/** An option that takes one of a few words, in any letter case. */
export function choice(flags: string, description: string, words: readonly string[]): Option {
  return new Option(flags, description).choices(words).argParser((text) => {
    if (words.includes(text.toLowerCase())) return text.toLowerCase();
    throw new InvalidArgumentError(`It must be one of ${words.join(", ")}.`);
  });
}

/** An address without a scheme, such as `localhost:8787`, is given the likely one. */
function withScheme(given: string): string {
  const text = given.trim();
  const scheme = /^(?:[^/]*@)?(localhost|[\d.]+|\[.*\])(:|\/|$)/.test(text)
    ? "http://"
    : "https://";
  return text.includes("://") ? text : scheme + text;
}

export function webAddress(given: string): URL {
  const address = withScheme(given);
  if (/^https?:\/\/[^/]/i.test(address) && URL.canParse(address)) return new URL(address);
  throw new InvalidArgumentError("It must be a web address, such as http://127.0.0.1:8787.");
}

export function serverAddress(text: string): string {
  const address = withScheme(text);
  const server = readServer(address);
  if (server.ok) return address;
  throw new InvalidArgumentError(server.refusal.detail.replace(/^server/, "It"));
}

export const serverOption = () =>
  new Option("--server <url>", "use this server, and not this machine alone").argParser(
    serverAddress,
  );

export const levelOption = (description = "the board's size") =>
  choice("--level <level>", description, LEVEL_NAMES);

export const gradeOption = () =>
  choice("--grade <grade>", "a no-guess board that takes so much logic", GRADES);

export const noGuessOption = () => new Option("--no-guess", "a board that logic alone can finish");

export const firstOpenOption = () =>
  choice("--first-open <rule>", "what the first open is promised", FIRST_OPEN_RULES).default(
    "opening",
  );

/** What the three options above ask for together. */
export function isNoGuess(options: { guess: boolean; grade?: string; firstOpen: string }): boolean {
  const noGuess = !options.guess || options.grade !== undefined;
  if (noGuess && options.firstOpen !== "opening")
    throw new Misuse("A no-guess board needs --first-open opening.");
  return noGuess;
}

export const seconds =
  (least: number, most: number) =>
  (text: string): number => {
    const value = Number(text);
    if (text.trim() !== "" && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be from ${least} to ${most} seconds.`);
  };

export function parseName(text: string): string {
  if (isName(tidyName(text))) return tidyName(text);
  throw new InvalidArgumentError(`A name has 1 to ${LIMITS.nameLength} printable characters.`);
}

export type Language = "en" | "ko";

export function languageOption(): Option {
  const { locale } = Intl.DateTimeFormat().resolvedOptions();
  const language: Language = /^ko\b/.test(locale) ? "ko" : "en";
  return choice("--lang <language>", "the language", ["ko", "en"]).default(
    language,
    "the locale's",
  );
}

/** The first of these options that the command line has. */
export const givenOf = (command: Command, names: readonly string[]): Option | undefined =>
  command.options.find((option) => {
    const name = option.attributeName();
    return names.includes(name) && command.getOptionValueSource(name) === "cli";
  });

/** Refuses the options that set up something new, for a link to what exists already. */
export function refuseWithLink(command: Command, names: readonly string[]): void {
  const given = givenOf(command, names);
  if (given) throw new Misuse(`${given.long} cannot be used with a link, which has its settings.`);
}
