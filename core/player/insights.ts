// What many games, and their reviews, add up to.
import type { LessonId } from "../analysis/lessons/course";
import type { Played } from "./facts";
import { isWon } from "./played";

export const LAST_GAMES = 100;

/** After each decided game, the share of wins among the last hundred. */
export function winRates(decided: readonly Played[]): number[] {
  let won = 0;
  return decided.map((game, place) => {
    const dropped = decided[place - LAST_GAMES];
    won += Number(isWon(game)) - Number(dropped !== undefined && isWon(dropped));
    return won / Math.min(place + 1, LAST_GAMES);
  });
}

/** A first cell that was a mine is as forced as a loss can be. */
export function lossesOf(games: readonly Played[]) {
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
  games: readonly Played[],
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

/** A longer wait is taken for a break, and not for thought. */
const LONGEST_THOUGHT_MS = 60_000;

/** Gives each open the time since the open before it, flags and all, and sums that by its lesson. */
export function timeByLesson(
  moves: readonly { version: number; atMs: number }[],
  lessons: readonly { version: number; lesson: LessonId | null }[],
): NonNullable<Played["spent"]> {
  const times = new Map(moves.map(({ version, atMs }) => [version, atMs]));
  const spent: NonNullable<Played["spent"]> = {};
  let before = 0;
  for (const { version, lesson } of lessons) {
    const atMs = times.get(version) ?? before;
    const [ms, count] = (lesson && spent[lesson]) ?? [0, 0];
    if (lesson) spent[lesson] = [ms + Math.min(atMs - before, LONGEST_THOUGHT_MS), count + 1];
    before = atMs;
  }
  return spent;
}
