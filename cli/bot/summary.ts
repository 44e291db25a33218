import type { Game } from "../../core/contract/types";
import { counted } from "../../core/formats/result";

export interface GameResult {
  status: Game["status"] | "forfeited";
  guesses: number | null;
  seed: string | null;
  /** Null for a game that is on no server. */
  url: string | null;
}

/** Prints them. `page` is where to see how it went. */
export type Report = (results: readonly GameResult[], page?: string) => void;

export const resultOf = (
  { status, url }: Pick<GameResult, "status" | "url">,
  { guesses = null, seed }: { guesses?: number | null; seed?: string } = {},
): GameResult => ({ status, guesses, seed: seed ?? null, url });

export function summarize(results: readonly GameResult[], requests: number) {
  const games = results.length;
  const won = results.filter(({ status }) => status === "won").length;
  return { games, won, winRate: won / games, requests, results };
}

export function inWords(summary: ReturnType<typeof summarize>, page?: string): string {
  const { games, won, winRate, requests, results } = summary;
  const cost = requests > 0 ? ` in ${counted(requests, "request")}` : "";
  const line = `Won ${won} of ${counted(games, "game")} (${(100 * winRate).toFixed(1)}%)${cost}.`;
  const url = page ?? (games === 1 && results[0]?.url);
  return url ? `${line}\n${url}` : line;
}
