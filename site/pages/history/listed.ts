import type { Summary } from "../../history/summary";
import { keptContests } from "../../contests/kept";
import { recentGames } from "../game/recent";

/** What the browser lists apart from the history: its latest games, races and parties. */
export function listedSummaries(): Summary[] {
  const games = recentGames.peek().map((game): Summary => {
    const { id, playedAt, status, height, width, mines, spread, noGuess, grade, elapsedMs } = game;
    const size = { height, width, mines, spread };
    return { id, kind: "game", at: playedAt, status, size, noGuess, grade, elapsedMs };
  });
  const contests = keptContests().map(({ id, kind, at }) => ({ id, kind, at, status: "over" }));
  return [...games, ...contests];
}
