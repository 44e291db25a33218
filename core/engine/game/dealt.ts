// A contest that is played in the page: who is dealt the mines, and how the room times the moves.
import type { Stamped } from "../../contract/commands";
import { mapped, type Result } from "../../contract/result";
import { applyAll, type GameEvent } from "./apply";
import type { Context } from "./decide";
import { playAll, type Played } from "./play";
import { elapsedMsOf, type GameState, hasRivals, isRaceClosed, termsOf } from "./state";

/** A last move that took longer to arrive met a line that was down, and not just slow. */
const LINE_DOWN_MS = 3000;

/** On a no-guess board the start position gives every mine away, so keeping them buys nothing. */
export const mayBeDealt = ({ settings }: Pick<GameState, "settings">): boolean => settings.noGuess;

export const isDealt = ({ race, minesInPage }: GameState): boolean => race !== null && minesInPage;

/** A board of one's own that a script has begun stays with the room. */
export function deal(state: GameState, now: number): GameEvent[] {
  if (state.minesInPage || !mayBeDealt(state) || isRaceClosed(state, now)) return [];
  if (termsOf(state).isTeamwork) return [{ type: "dealt" }, { type: "shared" }];
  return hasRivals(state, now) && state.movers.length === 0 ? [{ type: "dealt" }] : [];
}

/** No move comes before the last one, or else a freeze could be served in the past. */
function timeOf({ at }: Stamped, { clock }: GameState, arrival: number): number {
  const { state: lastMoveAt } = clock.toSnapshot();
  return Math.min(arrival, typeof lastMoveAt === "number" ? Math.max(at, lastMoveAt) : at);
}

function wonOnArrival(start: GameState, { events }: Played, arrival: number): Played {
  const clock = { bankedMs: elapsedMsOf(start, arrival), state: "stopped" } as const;
  const last = events.findLast(({ type }) => type === "click");
  const timed = events.map((event) => (event === last ? { ...event, clock } : event));
  return { state: applyAll(start, timed), events: timed };
}

/**
 * Plays a page's commands at the times that it gave them, but times a win by its arrival. What was
 * played before the close is still taken after it, by the page's times, since it ranks nowhere.
 * So is a daily whose line was down.
 */
export function playDealt(
  start: GameState,
  commands: readonly Stamped[],
  { now: arrival, ...context }: Context,
): Result<Played> {
  const inTime = commands.filter(({ at }) => !isRaceClosed(start, Math.min(at, arrival)));
  const played = playAll(start, inTime, (command, state) => ({
    ...context,
    now: timeOf(command, state, arrival),
  }));
  return mapped(played, (all) => {
    const wins = start.game.status() === "playing" && all.state.game.status() === "won";
    const lateMs = elapsedMsOf(start, arrival) - elapsedMsOf(all.state, arrival);
    const wasCutOff = termsOf(start).isCounted && lateMs > LINE_DOWN_MS;
    return wins && !wasCutOff && !isRaceClosed(start, arrival)
      ? wonOnArrival(start, all, arrival)
      : all;
  });
}
