/** What the kind of play allows. The rules ask these, and never which kind it is. */
export interface Terms {
  /** Who hears of its result. */
  readonly reportsTo: "race" | "party" | null;
  readonly mayPause: boolean;
  readonly mayHint: boolean;
  /** Rivals play the same board, so only its player sees it until the close. */
  readonly isSealed: boolean;
  /** A mine costs time, and puts nobody out. */
  readonly freezes: boolean;
  /** Several keys play the one board, each for its own share. */
  readonly isTeamwork: boolean;
  /** A first try at a daily on the site: nameless, and its page's clock stands in for a cut line. */
  readonly isCounted: boolean;
}

const FREE_PLAY: Terms = {
  reportsTo: null,
  mayPause: true,
  mayHint: true,
  isSealed: false,
  freezes: false,
  isTeamwork: false,
  isCounted: false,
};
const RACE_ENTRY: Terms = { ...FREE_PLAY, reportsTo: "race", mayPause: false, isSealed: true };
const ROUND: Terms = { ...FREE_PLAY, reportsTo: "party", mayPause: false, mayHint: false };

export const TERMS = {
  free: FREE_PLAY,
  entry: RACE_ENTRY,
  daily: { ...RACE_ENTRY, mayHint: false, isCounted: true },
  race: { ...ROUND, isSealed: true, freezes: true },
  coop: { ...ROUND, isTeamwork: true },
} as const satisfies Record<string, Terms>;
