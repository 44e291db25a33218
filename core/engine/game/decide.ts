import type { Click, Command } from "../../contract/commands";
import { LIMITS } from "../../contract/limits";
import {
  andThen,
  invalid,
  ok,
  refused,
  type Refused,
  type Result,
  trusted,
} from "../../contract/result";
import { Instant } from "../../domain/instant";
import { HIT } from "../../domain/minesweeper/board/face";
import { Layout } from "../../domain/minesweeper/board/layout";
import { countIn } from "../../domain/minesweeper/board/rows";
import { Size } from "../../domain/minesweeper/board/size";
import { Spread } from "../../domain/minesweeper/board/spread";
import { gameOver, isOver, type Step } from "../../domain/minesweeper/game/game";
import { fixedPlacer, type MinePlacer } from "../../domain/minesweeper/laying/placers";
import { buttonFor, countOf } from "../../domain/minesweeper/score/clicks";
import { Freeze } from "../../domain/party/freeze";
import { type Clicked, type GameEvent, isGivenStart } from "./apply";
import { isOnAnotherLayout } from "./layout-id";
import {
  frozenMsOf,
  type GameState,
  hasFixedLayout,
  isRaceClosed,
  layoutOf,
  statusOf,
  termsOf,
} from "./state";

/** What reaches the rules from outside. */
export interface Context {
  readonly now: number;
  /** Asked at the first open of a board that is not a fixed one. */
  readonly placer: MinePlacer;
  readonly playerId: string;
}

type Decision = Result<GameEvent[]>;

const NOTHING = ok([]);
/** Two would tell that a game was not played alone. */
const MOST_MOVERS = 50;
const RACE_CLOSED = refused("race_closed", "The race has closed, and takes no more moves.");
const TOO_MANY_MOVES = refused(
  "limit_reached",
  `A game stores at most ${LIMITS.storedMoves} moves.`,
);
const TOO_MANY_CLICKS = refused(
  "limit_reached",
  `A game stores at most ${LIMITS.storedClicks} clicks.`,
);
export const NOT_IN_A_RACE = refused(
  "race_entry",
  "An entry in a race cannot be paused, deleted, rematched or made into a race.",
);

const NO_HINTS = refused("race_entry", "There are no hints in a party or the daily.");

/** What a command comes to: events to store, none where it changes nothing, or a refusal. */
export function decide(state: GameState, command: Command, context: Context): Decision {
  if (command.type === "share") return state.shared ? NOTHING : ok([{ type: "shared" }]);
  if (command.type === "pause" && !termsOf(state).mayPause) return NOT_IN_A_RACE;
  if (command.type === "hint" && !termsOf(state).mayHint) return NO_HINTS;
  const refusal = (command.type === "click" ? refuseMoves : refuseIfOver)(state, context.now);
  if (refusal) return refusal;
  switch (command.type) {
    case "click":
      return click(state, command, context);
    case "pause":
      return pause(state, command.paused, Instant.at(context.now));
    case "hint":
      return state.assisted ? NOTHING : ok([{ type: "hint" }]);
    case "lives":
      return changeLives(state, command.lives);
  }
}

function refuseIfOver(state: GameState, now: number): Refused | null {
  const status = statusOf(state, now);
  return isOver({ status }) ? gameOver(status) : null;
}

/** Why a game takes no move at all, if it does not. */
export function refuseMoves(state: GameState, now: number): Refused | null {
  if (isRaceClosed(state, now) && termsOf(state).reportsTo === "race") return RACE_CLOSED;
  const frozenMs = frozenMsOf(state, now);
  if (frozenMs === 0) return refuseIfOver(state, now);
  return refused("frozen", `You hit a mine, and are frozen for ${frozenMs} ms more.`);
}

function freezeAfter(state: GameState, { changes }: Step, now: number): GameEvent[] {
  const hits = changes.filter(([, , face]) => face === HIT).length;
  if (!termsOf(state).freezes || hits === 0) return [];
  const freeze = Freeze.after(countIn(state.game.toSnapshot().faces, HIT) + hits);
  return [{ type: "frozen", until: freeze.endingFrom(Instant.at(now)).toMilliseconds() }];
}

export const sizeOf = ({ settings }: Pick<GameState, "settings">): Size =>
  trusted(Size.of(settings));

function stepOf(
  state: GameState,
  { action, row, column }: Click,
  placer: MinePlacer,
): Result<Step> {
  const laying = hasFixedLayout(state) ? fixedPlacer(Layout.restore(layoutOf(state))) : placer;
  return andThen(sizeOf(state).admit({ row, column }), (cell): Result<Step> => {
    if (action === "none") return ok({ changes: [] });
    return state.game.try({ action, ...cell }, Spread.WAYS[state.settings.spread], laying);
  });
}

function click(state: GameState, command: Click, { now, placer, playerId }: Context): Decision {
  if (isOnAnotherLayout(state, command)) return NOTHING;
  const step = stepOf(state, command, placer);
  if (!step.ok) return step;
  const { changes: cells, laid } = step.value;
  const isUseful = cells.length > 0;
  if (!isUseful && !command.button) return NOTHING;
  const version = state.version + Number(isUseful);
  if (version > LIMITS.storedMoves) return TOO_MANY_MOVES;
  if (countOf(state.clicks) >= LIMITS.storedClicks) return TOO_MANY_CLICKS;

  const { action, row, column, button = action === "none" ? "left" : buttonFor(action) } = command;
  const staysPaused = !isUseful && state.clock.isPaused();
  const status = state.game.after(step.value).status();
  const clock = staysPaused ? state.clock : state.clock.following(status, Instant.at(now));
  const clicked: Clicked = {
    type: "click",
    action,
    button,
    row,
    column,
    cells,
    ...(laid && { layout: laid.toSnapshot() }),
    version,
    clock: clock.toSnapshot(),
  };
  const { movers } = state;
  const isOwnMove = isUseful && !isGivenStart(state, clicked);
  const isNewMover = isOwnMove && !movers.includes(playerId) && movers.length < MOST_MOVERS;
  const events = [clicked, ...freezeAfter(state, step.value, now)];
  return ok(isNewMover ? [{ type: "mover", playerId }, ...events] : events);
}

function pause({ clock, game }: GameState, paused: boolean, now: Instant): Decision {
  if (paused === clock.isPaused()) return NOTHING;
  const next = paused ? clock.paused(now) : clock.following(game.status(), now);
  return ok([{ type: "clock", clock: next.toSnapshot() }]);
}

/** Fewer lives never end a game: those that were spent are not taken back. */
function changeLives({ minesInPage, race, settings, game }: GameState, lives: number): Decision {
  if (!minesInPage || race)
    return invalid("lives can change only in a game that was made on the site.");
  const isVoid = lives === settings.lives || lives <= countIn(game.toSnapshot().faces, HIT);
  return isVoid ? NOTHING : ok([{ type: "lives", lives }]);
}
