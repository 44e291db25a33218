import type { Level } from "../../../worker/contract/levels";
import type { Game } from "../../../worker/contract/types";
import { isRecord, Stored } from "../../client/storage";

const MOST_RECENT = 30;

export interface RecentGame extends Pick<
  Game,
  "id" | "height" | "width" | "mines" | "spread" | "noGuess" | "status" | "elapsedMs"
> {
  playedAt: number;
  /** Made in this browser, which may therefore delete it. */
  created: boolean;
  /** Whether it may still go into the records. */
  counts: boolean;
  /** The highest version that this browser's own moves can explain. */
  version: number;
}

export interface LevelRecord {
  played: number;
  won: number;
  bestMs: number | null;
}

const hasNumbers = (found: unknown, ...names: string[]): found is Record<string, unknown> =>
  isRecord(found) && names.every((name) => Number.isFinite(found[name]));

const isRecentGame = (found: unknown): found is RecentGame =>
  hasNumbers(found, "height", "width", "mines", "elapsedMs", "playedAt") &&
  typeof found.id === "string";

/** The latest first. */
export const recentGames = new Stored("recent", (found) =>
  Array.isArray(found) ? found.filter(isRecentGame) : [],
);

export function rememberGame(game: RecentGame): void {
  recentGames.update((games) =>
    [game, ...games.filter(({ id }) => id !== game.id)].slice(0, MOST_RECENT),
  );
}

export function forgetGame(id: string): void {
  recentGames.update((games) => games.filter((game) => game.id !== id));
}

export const recentGame = (id: string): RecentGame | undefined =>
  recentGames.get().find((game) => game.id === id);

const records = new Stored("records", (found) => (isRecord(found) ? found : {}));

const recordName = (level: Level, noGuess: boolean) => (noGuess ? `${level}-no-guess` : level);

export function recordOf(level: Level, noGuess: boolean): LevelRecord {
  const found = records.get()[recordName(level, noGuess)];
  if (!hasNumbers(found, "played", "won")) return { played: 0, won: 0, bestMs: null };
  const bestMs = typeof found.bestMs === "number" ? found.bestMs : null;
  return { ...found, played: Number(found.played), won: Number(found.won), bestMs };
}

/** Counts a finished game, and returns whether it is the level's best time. */
export function addToRecords(level: Level, { noGuess, status, elapsedMs }: Game): boolean {
  const before = recordOf(level, noGuess);
  const won = status === "won";
  const isBest = won && elapsedMs < (before.bestMs ?? Infinity);
  const after: LevelRecord = {
    ...before,
    played: before.played + 1,
    won: before.won + Number(won),
    bestMs: isBest ? elapsedMs : before.bestMs,
  };
  records.update((all) => ({ ...all, [recordName(level, noGuess)]: after }));
  return isBest;
}
