import type { Grade } from "../contract/words";
import { allOf, type FactOf, type Facts, type Played } from "./facts";
import { efficiencyOf, isWon, levelIn, setsRecords, speedOf } from "./played";

export type Totals = NonNullable<FactOf<"carried">["records"]>[string];

const NO_TOTALS: Totals = { played: 0, won: 0, bestMs: null };

/** Each level has records for boards that may need a guess, for no-guess ones, and for each grade. */
export const recordName = (level: string, noGuess = false, grade?: Grade | null): string =>
  `${level}${noGuess ? "-no-guess" : ""}${grade ? `-${grade}` : ""}`;

export const recordNameOf = (game: Played) =>
  recordName(levelIn(game) ?? "", game.noGuess, game.grade);

/** The games that set records, by the name of those. */
export function byRecord(games: readonly Played[]): Map<string, Played[]> {
  const lists = new Map<string, Played[]>();
  for (const game of games.filter(setsRecords)) {
    const name = recordNameOf(game);
    if (!lists.has(name)) lists.set(name, []);
    lists.get(name)!.push(game);
  }
  return lists;
}

function leastOf(...times: (number | null | undefined)[]): number | null {
  const known = times.filter((time) => typeof time === "number");
  return known.length > 0 ? Math.min(...known) : null;
}

/** The same totals may have come by several ways, so they merge by maximum and never add up. */
export function carriedTotals(facts: Facts): Map<string, Totals> {
  const totals = new Map<string, Totals>();
  for (const { records = {} } of allOf(facts, "carried"))
    for (const [name, { played, won, bestMs }] of Object.entries(records)) {
      const known = totals.get(name) ?? NO_TOTALS;
      totals.set(name, {
        played: Math.max(played, known.played),
        won: Math.max(won, known.won),
        bestMs: leastOf(bestMs, known.bestMs),
      });
    }
  return totals;
}

/** Of equals, the earliest. */
function bestBy(games: readonly Played[], figureOf: (game: Played) => number | undefined) {
  let best: Played | undefined;
  let highest = -Infinity;
  for (const game of games) {
    const figure = figureOf(game) ?? -Infinity;
    if (figure <= highest) continue;
    best = game;
    highest = figure;
  }
  return best;
}

/** For one of the lists of `byRecord`, the oldest first. */
export function recordsOf(games: readonly Played[], carried = NO_TOTALS) {
  const wins = games.filter(isWon);
  const fastest = bestBy(wins, ({ elapsedMs = Infinity }) => -elapsedMs);
  const bestMs = leastOf(fastest?.elapsedMs, carried.bestMs);
  let streak = 0;
  let longestStreak = 0;
  for (const game of games) {
    streak = isWon(game) ? streak + 1 : 0;
    longestStreak = Math.max(longestStreak, streak);
  }
  return {
    played: games.length + carried.played,
    won: wins.length + carried.won,
    bestMs,
    /** Missing where the best time was carried over. */
    fastest: fastest?.elapsedMs === bestMs ? fastest : undefined,
    quickest: bestBy(wins, speedOf),
    mostEfficient: bestBy(wins, efficiencyOf),
    streak,
    longestStreak,
  };
}

export function holdsBestTime(facts: Facts, game: Played): boolean {
  const name = recordNameOf(game);
  const games = byRecord(allOf(facts, "played")).get(name) ?? [];
  return recordsOf(games, carriedTotals(facts).get(name)).fastest?.id === game.id;
}
