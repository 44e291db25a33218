import { CUSTOM_START, LEVEL_NAMES, type Level } from "../../worker/contract/levels";
import { FIRST_OPEN_RULES, type FirstOpenRule } from "../../worker/contract/words";
import { isRecord, Stored } from "./storage";

const DEFAULTS = {
  theme: "auto" as "auto" | "light" | "dark",
  language: "auto" as "auto" | "en" | "ko",
  /** Empty until the player gives one. */
  name: "",
  level: "beginner" as Level | "custom",
  /** The last custom game. */
  ...CUSTOM_START,
  spread: 8 as 4 | 8,
  noGuess: false,
  firstOpen: "opening" as FirstOpenRule,
  questionMarks: true,
  chordOnClick: true,
  /** In pixels; 0 fits the board to the window. */
  cellSize: 0,
  holdMs: 350,
};

export type Settings = typeof DEFAULTS;

const CHOICES: Record<string, readonly unknown[]> = {
  theme: ["auto", "light", "dark"],
  language: ["auto", "en", "ko"],
  level: [...LEVEL_NAMES, "custom"],
  spread: [4, 8],
  firstOpen: FIRST_OPEN_RULES,
};

function revive(found: unknown): Settings {
  const given = isRecord(found) ? found : {};
  const damaged = Object.entries(DEFAULTS).filter(
    ([name, usual]) =>
      typeof given[name] !== typeof usual || CHOICES[name]?.includes(given[name]) === false,
  );
  // Settings that a later release added ride along untouched.
  return { ...given, ...Object.fromEntries(damaged) } as Settings;
}

export const settings = new Stored("settings", revive);

export function changeSettings(change: Partial<Settings>): void {
  settings.update((current) => ({ ...current, ...change }));
}
