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

/** The waits that were long for this player, as their start and end. */
export function hesitationsIn(times: readonly number[]): [fromMs: number, toMs: number][] {
  const waits = times.slice(1).map((time, place): [number, number] => [times[place]!, time]);
  const lengths = waits.map(([from, to]) => to - from).sort((one, other) => one - other);
  const long = Math.max(
    HESITATION.leastMs,
    HESITATION.timesUsual * (lengths[lengths.length >> 1] ?? 0),
  );
  return waits.filter(([from, to]) => to - from >= long);
}
