/** Two tabs, or a page and its room, may disagree by this much. */
const LEEWAY_MS = 1000;

/** Whether a clock was set back between these times, so that a game's time means nothing. */
export function runsBackwards(times: readonly number[]): boolean {
  let latest = -Infinity;
  return times.some((time) => (latest = Math.max(latest, time)) - time > LEEWAY_MS);
}
