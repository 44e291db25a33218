import type { Played } from "../../../core/player/facts";

export type Unit = "week" | "month";

export interface Period {
  /** Local midnight, on a Monday or on the first of a month. */
  start: number;
  games: Played[];
}

function boundsOf(at: number, unit: Unit): [start: number, end: number] {
  const date = new Date(at);
  const [year, month] = [date.getFullYear(), date.getMonth()];
  if (unit === "month") return [+new Date(year, month), +new Date(year, month + 1)];
  const monday = date.getDate() - ((date.getDay() + 6) % 7);
  return [+new Date(year, month, monday), +new Date(year, month, monday + 7)];
}

/** Games and periods both go oldest first. A period without games is left out. */
export function periodsOf(games: readonly Played[], unit: Unit): Period[] {
  const periods: Period[] = [];
  let until = -Infinity;
  for (const game of games) {
    if (game.at >= until) {
      const [start, end] = boundsOf(game.at, unit);
      periods.push({ start, games: [] });
      until = end;
    }
    periods.at(-1)!.games.push(game);
  }
  return periods;
}
