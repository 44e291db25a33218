// What a request comes to: a row to store, or null where there is nothing to store.
import type { Command, Report, Stamped } from "../../../core/contract/commands";
import { SCRIPT } from "../../../core/contract/commands";
import { LIMITS } from "../../../core/contract/limits";
import { andThen, invalid, mapped, ok, type Result } from "../../../core/contract/result";
import type { Move } from "../../../core/contract/types";
import type { MinePlacer } from "../../../core/domain/minesweeper/laying/placers";
import { type GameEvent, isMove } from "../../../core/engine/game/apply";
import { isDealt, playDealt } from "../../../core/engine/game/dealt";
import { type Context, decide, refuseMoves } from "../../../core/engine/game/decide";
import { checkCells, playAll } from "../../../core/engine/game/play";
import {
  elapsedMsOf,
  type GameState,
  isRaceClosed,
  termsOf,
} from "../../../core/engine/game/state";
import { runsBackwards } from "../../../core/engine/game/timeline";
import { checkingPlacer, placerFor } from "../../../core/engine/placers";
import { seededRandom } from "../../../core/random/sources";
import { secureRandom } from "../shared/random";
import { type GameRecord, lastRefOf, nowIn, type PlayedRow } from "./record";

export type Outcome = Result<PlayedRow | null>;

export interface Sender {
  player: string | null;
  resend: { client: string; ref: number } | null;
}

const NOT_THE_PAGES_MINES = invalid(
  "layout and layoutId go only with a game that was made on the site.",
);

const ownPlacer = ({ state, seed }: GameRecord): MinePlacer => ({
  place: (start) =>
    placerFor(state.settings, seed === null ? secureRandom : seededRandom(seed)).place(start),
});

const ownContext = (record: GameRecord): Context => ({
  now: nowIn(record),
  placer: ownPlacer(record),
  playerId: SCRIPT,
});

export const rowOf = (events: GameEvent[]): PlayedRow | null =>
  events.length > 0 ? { type: "played", player: null, playerId: SCRIPT, refs: [], events } : null;

export const playCommand = (record: GameRecord, command: Command): Outcome =>
  mapped(decide(record.state, command, ownContext(record)), rowOf);

/** A batch of the API. */
export function playMoves(
  record: GameRecord,
  moves: readonly Move[],
  { player, resend }: Sender,
  now = nowIn(record),
): Outcome {
  const [{ state }, context] = [record, { ...ownContext(record), now }];
  const checked = checkCells(state, moves);
  if (!checked.ok) return checked;
  if (resend && resend.ref <= (lastRefOf(record, resend.client) ?? -1)) return ok(null);
  const clicks = moves.map((move) => ({ type: "click", ...move }) as const);
  const played = refuseMoves(state, context.now) ?? playAll(state, clicks, () => context);
  return mapped(played, ({ events }) => {
    const row = rowOf(events);
    return row && { ...row, player, refs: resend ? [[resend.client, resend.ref]] : [] };
  });
}

/** The commands that follow on from what is stored. Any after a gap wait to be sent again. */
function newsIn(record: GameRecord, commands: readonly Stamped[]) {
  const mayHaveForgotten = record.refs.length >= LIMITS.rememberedClients;
  const refs = new Map<string, number>();
  const news = commands.filter(({ client, ref }) => {
    const last = refs.get(client) ?? lastRefOf(record, client) ?? (mayHaveForgotten ? ref - 1 : 0);
    return ref === last + 1 && refs.set(client, ref);
  });
  return { news, refs: [...refs] };
}

/**
 * Past the limit, a pause or a cut in lives is passed over, since a refusal would take the report's
 * moves with it. Resuming and more lives still count: later moves may need them, and both run out.
 */
function withinPauseLimit({ state, pauses = 0 }: GameRecord, commands: Stamped[]): Stamped[] {
  let left = LIMITS.storedPauses - pauses;
  let lives = state.settings.lives ?? 0;
  return commands.filter((command) => {
    if (command.type === "pause") return !command.paused || left-- > 0;
    if (command.type !== "lives") return true;
    const counts = left-- > 0 || command.lives > lives;
    if (counts) lives = command.lives;
    return counts;
  });
}

/** In company a move may be reported after a later one. A lone player's never is. */
function isBackdated({ state }: GameRecord, { playerId, now }: Report, news: Stamped[]): boolean {
  if (!state.minesInPage || state.race) return false;
  if (state.movers.some((mover) => mover !== playerId)) return false;
  const { state: since } = state.clock.toSnapshot();
  const times = news.map(({ at }) => at);
  return runsBackwards([...(typeof since === "number" ? [since] : []), ...times, now]);
}

const wasTimedByPage = (before: GameState, after: GameState, now: number) =>
  termsOf(before).isCounted && elapsedMsOf(after, now) < elapsedMsOf(before, now);

/** A page's report. The room checks every command by playing it. */
export function playReport(record: GameRecord, report: Report): Outcome {
  const [{ state, maker }, { playerId, name = null }] = [record, report];
  const { news, refs } = newsIn(record, report.commands);
  if (news.length === 0) return ok(null);
  const clicks = news.filter((command) => command.type === "click");
  if (
    !state.minesInPage &&
    clicks.some(({ layout, layoutId }) => (layout ?? layoutId) !== undefined)
  )
    return NOT_THE_PAGES_MINES;

  const keepsTime = playerId === maker?.playerId;
  // A maker whose device slept must not set the clock back for those who played on.
  const makersNow = state.shared ? Math.max(report.now, nowIn(record)) : report.now;
  const now = keepsTime ? makersNow : nowIn(record);
  const contextOf = (command: Stamped): Context => {
    const layout = command.type === "click" && command.layout;
    return {
      now: state.minesInPage ? Math.min(command.at, now) : now,
      placer: layout ? checkingPlacer(state.settings, layout) : ownPlacer(record),
      playerId,
    };
  };
  const played = andThen(checkCells(state, clicks), () =>
    isDealt(state)
      ? playDealt(state, news, { ...ownContext(record), playerId })
      : playAll(state, withinPauseLimit(record, news), contextOf),
  );
  const skew = keepsTime && { skewMs: now - Date.now() };
  return mapped(played, ({ events, state: after }): PlayedRow => ({
    type: "played",
    player: termsOf(state).isCounted ? null : name,
    playerId,
    refs,
    events,
    ...skew,
    ...(events.some(isMove) && isRaceClosed(state, now) && { isLate: true }),
    ...(wasTimedByPage(state, after, now) && { hasOwnClock: true }),
    ...(isBackdated(record, report, news) && { hasFalseTime: true }),
  }));
}
