import { LIMITS } from "../../core/contract/limits";
import type { Cell } from "../../core/contract/types";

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
  tryNow: "Try now",
  loading: "Loading…",
  loadFailed: "Part of the page could not be loaded. Check the connection, and try again.",
  offline: "Connection lost. Reconnecting…",
  quota: "The server has used up today’s allowance, and is back at 00:00 UTC.",
  refused: "The server refuses access. It may want a password.",
  signIn: "Sign in",
  polling: "No live connection. The game still works; others’ moves arrive a little later.",

  yourName: "Your name",
  badName: `A name has 1 to ${LIMITS.nameLength} characters, and no control characters.`,
  share: "Share",
};
