import type { LessonId } from "../../core/analysis/lessons/course";
import { efficiencyOf, speedOf, type Summary } from "./summary";

export const LAST_GAMES = 100;

const isWon = ({ status }: Summary) => status === "won";
export const isDecided = ({ status }: Summary): boolean => status === "won" || status === "lost";

/** Of equals, the earliest. */
function bestBy(
  games: readonly Summary[],
  figureOf: (game: Summary) => number | undefined,
): Summary | undefined {
  let [best, highest]: [Summary | undefined, number] = [undefined, -Infinity];
  for (const game of games) {
    const figure = figureOf(game) ?? -Infinity;
    if (figure > highest) [best, highest] = [game, figure];
  }
  return best;
}

/** For games of one kind, the oldest first. */
export function recordsOf(games: readonly Summary[]) {
  const decided = games.filter((game) => game.counts && isDecided(game));
  const wins = decided.filter(isWon);
  let [streak, longestStreak] = [0, 0];
  for (const game of decided)
    longestStreak = Math.max(longestStreak, (streak = isWon(game) ? streak + 1 : 0));
  const last = decided.slice(-LAST_GAMES);
  return {
    fastest: bestBy(wins, ({ elapsedMs = Infinity }) => -elapsedMs),
    quickest: bestBy(wins, speedOf),
    mostEfficient: bestBy(wins, efficiencyOf),
    streak,
    longestStreak,
    lately: { won: last.filter(isWon).length, played: last.length },
  };
}

/** After each decided game, the share of wins among the last hundred. */
export function winRates(decided: readonly Summary[]): number[] {
  let won = 0;
  return decided.map((game, place) => {
    const dropped = decided[place - LAST_GAMES];
    won += Number(isWon(game)) - Number(dropped !== undefined && isWon(dropped));
    return won / Math.min(place + 1, LAST_GAMES);
  });
}

/** A first cell that was a mine is as forced as a loss can be. */
export function lossesOf(games: readonly Summary[]) {
  const count = (...verdicts: string[]) =>
    games.filter(({ loss }) => loss && verdicts.includes(loss)).length;
  return {
    forced: count("forced_guess", "first"),
    needless: count("needless_guess"),
    blunder: count("blunder"),
  };
}

/** The lessons that took most time first. */
export function timeSpentIn(
  games: readonly Summary[],
): { lesson: LessonId; ms: number; moves: number }[] {
  const sums = new Map<LessonId, { lesson: LessonId; ms: number; moves: number }>();
  for (const { spent } of games) {
    for (const name in spent) {
      const lesson = name as LessonId;
      const [ms, moves] = spent[lesson]!;
      const sum = sums.get(lesson) ?? sums.set(lesson, { lesson, ms: 0, moves: 0 }).get(lesson)!;
      sum.ms += ms;
      sum.moves += moves;
    }
  }
  return [...sums.values()].sort((one, other) => other.ms - one.ms);
}
