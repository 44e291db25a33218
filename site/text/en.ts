import type { ProblemCode } from "../../core/contract/codes";
import { LIMITS } from "../../core/contract/limits";
import type { Cell } from "../../core/contract/types";

const problems: Record<ProblemCode, string> = {
  invalid_request: "The server could not accept that request.",
  missing_key: "That needs the play link.",
  wrong_key: "The key in this link is wrong, so you can only watch. Ask for the play link again.",
  not_found: "That no longer exists.",
  method_not_allowed: "The server does not allow that.",
  game_over: "The game is already over.",
  game_not_over: "That is shown only once the game is over.",
  stale_version: "The game has moved on. Look again and retry.",
  not_your_turn: "It is not your turn.",
  cooling_down: "That skill is still cooling down.",
  not_enough_mana: "Not enough mana.",
  cannot_dig: "You cannot dig there now.",
  race_closed: "This race has closed.",
  race_entry: "That is not possible in a race.",
  frozen: "You are frozen for a moment.",
  round_under_way: "A round is under way.",
  limit_reached: "The limit on moves, entries or connections has been reached.",
  too_large: "That is too large for the server.",
  no_guess_impossible:
    "No board without guesses was found. Change the mines or the grade, or turn no-guess off.",
  impossible_position: "No layout of mines fits these numbers.",
  rate_limited: "Too many requests. Wait a moment.",
  internal_error: "Something went wrong on the server. Try again.",
  unavailable: "The server cannot be reached just now. Try again in a moment.",
};

const symbols: Record<string, string> = {
  C: "covered",
  F: "flag",
  "?": "question mark",
  "*": "mine",
  X: "exploded mine",
  "!": "wrong flag",
  M: "found mine",
  0: "empty",
};

export const en = {
  problems,
  symbols,
  place: ({ row, column }: Cell) => `row ${row + 1}, column ${column + 1}`,
  risk: (percent: string) => `${percent}% risk`,
  seconds: (figure: string) => `${figure} s`,
  size: (width: number, height: number, mines: number) =>
    `${width}×${height}, ${mines} ${mines === 1 ? "mine" : "mines"}`,
  levels: {
    beginner: "Beginner",
    pocket: "Pocket",
    intermediate: "Intermediate",
    expert: "Expert",
    custom: "Custom",
  },
  noGuess: "No-guess",
  grades: { any: "Any", easy: "Easy", medium: "Medium", hard: "Hard" },

  navigation: "Games",
  play: "Play",
  learn: "Learn",
  party: "Party",
  friends: "Friends",
  history: "Stats",
  menu: "Menu",
  duel: "Duel",
  daily: "Daily",
  race: "Race friends",
  themes: { light: "Light theme", dark: "Dark theme" },
  otherLanguage: "한국어",

  close: "Close",
  cancel: "Cancel",
  retry: "Try again",
  loading: "Loading…",
  notLoaded: "This could not be loaded",
  loadFailed: "Part of the page could not be loaded. Check the connection, and try again.",
  offline: "Connection lost. Reconnecting…",
  quota: "The server has used up today’s allowance, and is back at 00:00 UTC.",
  polling: "No live connection. The game still works; others’ moves arrive a little later.",

  yourName: "Your name",
  badName: `A name has 1 to ${LIMITS.nameLength} characters, and no control characters.`,
  share: "Share",

  missing: {
    game: "No such game",
    duel: "No such duel",
    race: "No such race",
    party: "No such party",
    page: "No such page",
  },
  missingWhy:
    "The link may be cut short, or what it led to was deleted. Games that go untouched for long enough delete themselves.",
  playYourOwn: "Play your own",
};
