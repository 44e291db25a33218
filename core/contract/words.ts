export const FIRST_OPEN_RULES = ["opening", "safe", "unprotected"] as const;
export const MOVE_ACTIONS = ["open", "flag", "question", "unmark", "chord"] as const;
export const GRADES = ["easy", "medium", "hard"] as const;
export const BUTTONS = ["left", "right", "chord"] as const;
export const GAME_SOURCES = ["random", "seed", "layout", "race", "party"] as const;
export const GAME_STATUSES = ["ready", "playing", "won", "lost", "expired"] as const;
export const PARTY_MODES = ["race", "coop"] as const;
export const PARTY_STATUSES = ["lobby", "countdown", "playing", "results", "over"] as const;
export const REASONS = ["single", "overlap", "enumeration", "mine_count", "guess"] as const;
export const VERDICTS = [
  "first",
  "safe",
  "forced_guess",
  "needless_guess",
  "blunder",
  "unknown",
] as const;
export const FIGHT_ACTIONS = [
  "attack",
  "defend",
  "cutTwice",
  "cutThreeTimes",
  "powerStrike",
] as const;
/** Of the duel's computer, from the weakest up. */
export const STRENGTHS = ["easy", "medium", "hard"] as const;
export const DEFAULT_STRENGTH: Strength = "hard";

/** On a creation, it makes the request safe to repeat. */
/** Carries a key as `Authorization: Bearer` does, and leaves that header to a proxy's password. */
export const KEY_HEADER = "Edgesweeper-Key";
export const IDEMPOTENCY_HEADER = "Idempotency-Key";

export type FirstOpenRule = (typeof FIRST_OPEN_RULES)[number];
export type Grade = (typeof GRADES)[number];
export type MoveAction = (typeof MOVE_ACTIONS)[number];
export type GameSource = (typeof GAME_SOURCES)[number];
export type GameStatus = (typeof GAME_STATUSES)[number];
export type PartyMode = (typeof PARTY_MODES)[number];
export type PartyStatus = (typeof PARTY_STATUSES)[number];
export type Reason = (typeof REASONS)[number];
export type Verdict = (typeof VERDICTS)[number];
export type Strength = (typeof STRENGTHS)[number];
export type FightAction = (typeof FIGHT_ACTIONS)[number];
