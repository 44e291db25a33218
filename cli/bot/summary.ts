import type { Game } from "../../core/contract/types";
import { counted } from "../../core/formats/result";

export type GameResult = ReturnType<typeof resultOf>;

/** `isKept` is false on a server that goes with this run, whose links lead nowhere. */
export function resultOf(game: Game, run: { guesses: number; seed?: string; isKept: boolean }) {
  return {
    status: game.status,
    guesses: run.guesses,
    seed: run.seed ?? null,
    url: run.isKept ? game.url : null,
  };
}

export function summarize(results: readonly GameResult[], requests: number) {
  const games = results.length;
  const won = results.filter(({ status }) => status === "won").length;
  return { games, won, winRate: won / games, requests, results };
}

export function inWords({ games, won, winRate, requests, results }: ReturnType<typeof summarize>) {
  const rate = `${(100 * winRate).toFixed(1)}%`;
  const line = `Won ${won} of ${counted(games, "game")} (${rate}) in ${counted(requests, "request")}.`;
  const url = games === 1 && results[0]?.url;
  return url ? `${line}\n${url}` : line;
}
