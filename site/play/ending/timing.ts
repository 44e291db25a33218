/** A script's moves come quicker than the eye can follow, so its replay gives each this long. */
const SCRIPT = { quickerThanMs: 20, shownForMs: 200 };
const HESITATION = { leastMs: 2000, timesUsual: 5 };

/** When each move is shown: at its own time, and never together with the one before it. */
export function timesOf(moves: readonly { atMs: number }[]): number[] {
  const isScripted = (moves.at(-1)?.atMs ?? 0) < moves.length * SCRIPT.quickerThanMs;
  let last = 0;
  return moves.map(
    ({ atMs }) => (last = isScripted ? last + SCRIPT.shownForMs : Math.max(atMs, last + 1)),
  );
}

/** How many of the moves have been made at this time. */
export const countAt = (times: readonly number[], atMs: number): number =>
  times.findLastIndex((time) => time <= atMs) + 1;

const waitsIn = (times: readonly number[]) =>
  times.slice(1).map((time, place): [fromMs: number, toMs: number] => [times[place]!, time]);

/** The median time from one move to the next. */
export function usualWaitMs(times: readonly number[]): number {
  const lengths = waitsIn(times).map(([from, to]) => to - from);
  return lengths.sort((one, other) => one - other)[lengths.length >> 1] ?? 0;
}

/** The times, and more at their usual pace until there are `count`. */
export function extended(times: readonly number[], count: number): number[] {
  const waitMs = Math.max(usualWaitMs(times), SCRIPT.shownForMs);
  const lastMs = times.at(-1) ?? 0;
  const more = Array.from(
    { length: count - times.length },
    (_, nth) => lastMs + (nth + 1) * waitMs,
  );
  return [...times, ...more];
}

/** The waits that were long for this player, as their start and end. */
export function hesitationsIn(times: readonly number[]): [fromMs: number, toMs: number][] {
  const long = Math.max(HESITATION.leastMs, HESITATION.timesUsual * usualWaitMs(times));
  return waitsIn(times).filter(([from, to]) => to - from >= long);
}
