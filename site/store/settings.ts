import { CUSTOM_START, LEVEL_NAMES, type Level } from "../../core/contract/levels";
import {
  FIRST_OPEN_RULES,
  type FirstOpenRule,
  type Grade,
  GRADES,
  type Strength,
  STRENGTHS,
} from "../../core/contract/words";
import { isRecord, Stored } from "./item";

/** These are the player's, and so facts in the ledger. */
export const PLAYERS_DEFAULTS = {
  theme: "auto" as "auto" | "light" | "dark",
  look: "sea" as "sea" | "classic",
  /** One that the site does not have counts as `auto`. */
  language: "auto",
  /** Empty until the player gives one. */
  name: "",
  noGuess: false,
  grade: "any" as Grade | "any",
  /** For the three levels. */
  firstOpen: "opening" as FirstOpenRule,
  questionMarks: true,
  chordOnClick: true,
  /** A tap on a number flags its covered neighbours, if they must all be mines. */
  tapToFlag: true,
  dimSettled: false,
  showClock: true,
  liveFigures: false,
  /** Those of speed, after a game. `auto` spares a newcomer. */
  figures: "auto" as "auto" | "shown" | "hidden",
  animation: true,
  sound: false,
  /** A newcomer meets the easy computer. */
  duelStrength: "easy" as Strength,
  /** Until the offer of the tutorial is taken or turned down. */
  isNew: true,
};

/** These belong to the screen and the hand, and stay on their device. */
const DEVICES_DEFAULTS = {
  level: "beginner" as Level | "custom",
  /** The last custom game. */
  ...CUSTOM_START,
  spread: 8 as 4 | 8,
  customFirstOpen: "opening" as FirstOpenRule,
  lives: 1,
  /** In pixels; 0 fits the board to the window. */
  cellSize: 0,
  /** The cells' size after the last zoom of a board that needs panning; 0 before any. */
  zoom: 0,
  /** The same for a board that fits, so that zooming Expert never makes Pocket pan. */
  smallZoom: 0,
  flagMode: false,
  holdMs: 350,
  vibration: true,
  /** The time of the fact that each of the player's settings came from. */
  chosenAt: {} as Record<string, number>,
};

const DEFAULTS = { ...PLAYERS_DEFAULTS, ...DEVICES_DEFAULTS };

export type Settings = typeof DEFAULTS;

const CHOICES: Record<string, readonly unknown[]> = {
  theme: ["auto", "light", "dark"],
  look: ["sea", "classic"],
  level: [...LEVEL_NAMES, "custom"],
  spread: [4, 8],
  figures: ["auto", "shown", "hidden"],
  firstOpen: FIRST_OPEN_RULES,
  customFirstOpen: FIRST_OPEN_RULES,
  grade: ["any", ...GRADES],
  duelStrength: STRENGTHS,
};

export function settingsIn(found: unknown): Settings {
  const kept = isRecord(found) ? found : {};
  // Format 1 began with one rule for custom games and the levels.
  const given: Record<string, unknown> = { customFirstOpen: kept.firstOpen, ...kept };
  const damaged = Object.entries(DEFAULTS).filter(
    ([name, usual]) =>
      typeof given[name] !== typeof usual ||
      given[name] === null ||
      CHOICES[name]?.includes(given[name]) === false,
  );
  // Settings that a later release added ride along untouched.
  return { ...given, ...Object.fromEntries(damaged) } as Settings;
}

export const settings = new Stored("settings", settingsIn);

export function changeSettings(change: Partial<Settings>): void {
  settings.update((current) => settingsIn({ ...current, ...change }));
}
