// What the charts draw.
import type { Played } from "../../../core/player/facts";
import { type Figure, FIGURES, meanIn } from "../../../core/player/form";
import { LAST_GAMES, winRates } from "../../../core/player/insights";
import type { Period } from "./periods";
import { historyText } from "./text";

const MEAN_OF = 12;
/** Past this many, single games would be a blur, and only their running mean is drawn. */
export const MOST_DOTS = 1500;
const SCALES: Record<Figure, number> = { time: 0.001, speed: 1, efficiency: 100, winRate: 100 };

export interface Series {
  /** Each game's number, or each period's start. */
  places: number[];
  line: { name: string; values: number[] };
  dots?: { name: string; values: number[] } | undefined;
}

function runningMean(values: readonly number[], width: number): number[] {
  let sum = 0;
  return values.map(
    (value, place) => (sum += value - (values[place - width] ?? 0)) / Math.min(place + 1, width),
  );
}

export function seriesByGame(games: readonly Played[], figure: Figure): Series {
  const { lines } = historyText();
  const counted = games.flatMap((game, place) => {
    const value = FIGURES[figure](game);
    return value === undefined ? [] : { place: place + 1, value: value * SCALES[figure] };
  });
  const places = counted.map(({ place }) => place);
  if (figure === "winRate") {
    const values = winRates(games).map((rate) => rate * SCALES.winRate);
    return { places, line: { name: lines.lastGames({ count: LAST_GAMES }), values } };
  }
  const values = counted.map(({ value }) => value);
  const width = Math.max(MEAN_OF, Math.round(values.length / 100));
  return {
    places,
    line: { name: lines.runningMean({ count: width }), values: runningMean(values, width) },
    dots: values.length <= MOST_DOTS ? { name: lines.eachWin, values } : undefined,
  };
}

export function seriesByPeriod(periods: readonly Period[], figure: Figure): Series {
  const { lines } = historyText();
  const counted = periods.flatMap(({ start, games }) => {
    const mean = meanIn(games, figure);
    if (mean === undefined) return [];
    const better = figure === "time" ? Math.min : Math.max;
    const best = games.reduce((most, game) => better(most, FIGURES[figure](game) ?? most), mean);
    return { start, mean: mean * SCALES[figure], best: best * SCALES[figure] };
  });
  const places = counted.map(({ start }) => start);
  const values = counted.map(({ mean }) => mean);
  if (figure === "winRate") return { places, line: { name: lines.allGames, values } };
  const dots = { name: lines.best, values: counted.map(({ best }) => best) };
  return { places, line: { name: lines.mean, values }, dots };
}
