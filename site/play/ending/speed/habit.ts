import { type Habit, totalsOf, type Waste } from "../../../../core/analysis/waste";
import { usualWaitMs } from "../timing";

export interface Cost {
  habit: Habit;
  clicks: number;
  ms: number;
}

/** Each click is priced at the player's usual wait, since a long think would not have been saved. */
export function costliestHabit(
  waste: readonly Waste[],
  moves: readonly { atMs: number }[],
): Cost | null {
  const totals = Object.entries(totalsOf(waste)) as [Habit, number][];
  const [habit, clicks] = totals.reduce((most, each) => (each[1] > most[1] ? each : most));
  const ms = clicks * usualWaitMs(moves.map(({ atMs }) => atMs));
  return clicks > 0 ? { habit, clicks, ms } : null;
}

/** How many moves had been made when it is best seen: a missed chord before its open. */
export const momentOf = ({ habit, version }: Waste): number =>
  habit === "opens" ? version - 1 : version;
