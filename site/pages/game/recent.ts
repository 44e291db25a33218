import type { Game } from "../../../core/contract/types";
import { isRecord, Stored } from "../../store/item";

const MOST_RECENT = 30;

export interface RecentGame extends Pick<
  Game,
  "id" | "height" | "width" | "mines" | "spread" | "noGuess" | "status" | "elapsedMs"
> {
  grade?: Game["grade"];
  playedAt: number;
  /** Made in this browser, which may therefore delete it. */
  created: boolean;
  /** Whether it may still go into the records. A finished game waits for its room's word. */
  counts: boolean;
  /** Of a game whose mines the room keeps: the highest version that this browser's moves explain. */
  version: number;
}

export const hasNumbers = (found: unknown, ...names: string[]): found is Record<string, unknown> =>
  isRecord(found) && names.every((name) => Number.isFinite(found[name]));

const isRecentGame = (found: unknown): found is RecentGame =>
  hasNumbers(found, "height", "width", "mines", "elapsedMs", "playedAt") &&
  typeof found.id === "string";

/** The latest first. */
export const recentGames = new Stored("recent", (found) =>
  Array.isArray(found) ? found.filter(isRecentGame) : [],
);

/** Returns the games that it pushed off the list. */
export function rememberGame(game: RecentGame): RecentGame[] {
  const all = [game, ...recentGames.peek().filter(({ id }) => id !== game.id)];
  recentGames.update(() => all.slice(0, MOST_RECENT));
  return all.slice(MOST_RECENT);
}

export function forgetGame(id: string): void {
  recentGames.update((games) => games.filter((game) => game.id !== id));
}

export const recentGame = (id: string): RecentGame | undefined =>
  recentGames.peek().find((game) => game.id === id);
