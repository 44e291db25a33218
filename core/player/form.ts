// How a player is doing at one level: over some games, against earlier ones, and in one result.
import type { LessonId } from "../analysis/lessons/course";
import { allOf, type Facts, type Played } from "./facts";
import { efficiencyOf, isWon, setsRecords, speedOf } from "./played";
import { byRecord, carriedTotals, recordNameOf, recordsOf } from "./records";

const RECENT_WINS = 10;
const MOST_COMPARED = 50;
const LEAST_SAMPLES = 4;

const ofWin = (figureOf: (game: Played) => number | undefined) => (game: Played) =>
  isWon(game) ? figureOf(game) : undefined;

/** What a game adds to each figure, if anything. */
export const FIGURES = {
  time: ofWin(({ elapsedMs }) => elapsedMs),
  speed: ofWin(speedOf),
  efficiency: ofWin(efficiencyOf),
  winRate: (game: Played): number | undefined => Number(isWon(game)),
};
export type Figure = keyof typeof FIGURES;
export const FIGURE_NAMES = Object.keys(FIGURES) as Figure[];

const samplesOf = (games: readonly Played[], figureOf: (game: Played) => number | undefined) =>
  games.map(figureOf).filter((sample) => sample !== undefined);

const meanOf = (samples: readonly number[]) =>
  samples.reduce((sum, sample) => sum + sample, 0) / samples.length;

export function meanIn(games: readonly Played[], figure: Figure): number | undefined {
  const samples = samplesOf(games, FIGURES[figure]);
  return samples.length > 0 ? meanOf(samples) : undefined;
}

/** Of equal times, the earlier comes first. */
export const fastestIn = (games: readonly Played[], count: number): Played[] =>
  games
    .filter((game) => FIGURES.time(game) !== undefined)
    .sort((one, other) => one.elapsedMs! - other.elapsedMs!)
    .slice(0, count);

export interface Change {
  before: number;
  after: number;
  /** `same` is a difference within two standard errors, which luck would explain. */
  trend: "better" | "worse" | "same";
}

function changeIn(
  [earlier, later]: readonly [Played[], Played[]],
  figureOf: (game: Played) => number | undefined,
  isLessBetter: boolean,
): Change | undefined {
  const samples = [samplesOf(earlier, figureOf), samplesOf(later, figureOf)];
  if (samples.some(({ length }) => length < LEAST_SAMPLES)) return undefined;
  const [before, after] = samples.map(meanOf) as [number, number];
  const [one, other] = samples.map((some) => {
    const mean = meanOf(some);
    return meanOf(some.map((sample) => (sample - mean) ** 2)) / (some.length - 1);
  }) as [number, number];
  if (Math.abs(after - before) <= 2 * Math.sqrt(one + other))
    return { before, after, trend: "same" };
  return { before, after, trend: after < before === isLessBetter ? "better" : "worse" };
}

/** The latest games against as many before them. Lessons are by the time that a move took. */
export function changesIn(games: readonly Played[]) {
  const count = Math.min(MOST_COMPARED, games.length >> 1);
  const later = games.slice(games.length - count);
  const halves = [games.slice(games.length - 2 * count, games.length - count), later] as const;
  const figures = FIGURE_NAMES.flatMap((figure) => {
    const change = changeIn(halves, FIGURES[figure], figure === "time");
    return change ? { figure, ...change } : [];
  });
  const names = new Set(later.flatMap(({ spent = {} }) => Object.keys(spent) as LessonId[]));
  const lessons = [...names].flatMap((lesson) => {
    const msAMove = ({ spent }: Played) => spent?.[lesson] && spent[lesson][0] / spent[lesson][1];
    const change = changeIn(halves, msAMove, true);
    return change?.trend === "better" ? { lesson, ...change } : [];
  });
  return { count, since: later[0]?.at, figures, lessons };
}

/** What a result is to be held against: the games that share its records. */
export function contextOf(facts: Facts, game: Played, isToday: (at: number) => boolean) {
  if (!setsRecords(game)) return undefined;
  const name = recordNameOf(game);
  const games = byRecord(allOf(facts, "played")).get(name) ?? [];
  const others = games.filter(({ id }) => id !== game.id);
  const recent = others.filter((each) => isWon(each) && each.at <= game.at).slice(-RECENT_WINS);
  const today = isToday(game.at) ? games.filter(({ at }) => isToday(at)) : [];
  return {
    /** Of the other wins. */
    bestMs: recordsOf(others, carriedTotals(facts).get(name)).bestMs,
    recent: { wins: recent.length, meanMs: meanIn(recent, "time") },
    today: { played: today.length, won: today.filter(isWon).length },
  };
}
