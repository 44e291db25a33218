// The one way out: all that anyone may see of a game is built here, field by field.
import type { Change as ChangeMessage } from "../../contract/live";
import type { Game as GameView, PlayedMove, Score } from "../../contract/types";
import type { MoveAction } from "../../contract/words";
import { type Change, painted } from "../../domain/minesweeper/board/rows";
import { Spread } from "../../domain/minesweeper/board/spread";
import { type Game, isOver } from "../../domain/minesweeper/game/game";
import { scoreOf } from "../../domain/minesweeper/score/score";
import { type Clicked, type GameEvent, isGivenStart, isMove } from "./apply";
import { elapsedMsOf, frozenMsOf, type GameState, hasRivals, statusOf, termsOf } from "./state";

/** When a game is looked at, and the origin under which links work for whoever looks. */
export interface Viewer {
  readonly origin: string;
  readonly now: number;
}

interface Ending {
  reveal: Change[];
  score: Score | null;
}

const NO_ENDING: Ending = { reveal: [], score: null };

/** It takes a pass over the whole board, and no longer changes. */
const endings = new WeakMap<Game, Ending>();

/** Whether the mines may be shown. A loser in an open race could enter again, and so sees none. */
export function isRevealed(state: GameState, now: number): boolean {
  const status = statusOf(state, now);
  return isOver({ status }) && (status === "won" || !hasRivals(state, now));
}

function endingOf(state: GameState, now: number): Ending {
  if (!isRevealed(state, now)) return NO_ENDING;
  const { game, settings, clicks } = state;
  if (!endings.has(game)) {
    const effort = { clicks, elapsedMs: elapsedMsOf(state, now) };
    const score = scoreOf(game.toSnapshot(), Spread.WAYS[settings.spread], effort);
    endings.set(game, { reveal: game.reveal(), score });
  }
  return endings.get(game)!;
}

const progressOf = (state: GameState, now: number) => ({
  status: statusOf(state, now),
  version: state.version,
  ...state.game.counters(),
  elapsedMs: elapsedMsOf(state, now),
  frozenMs: frozenMsOf(state, now),
});

const contestIdOf = (state: GameState, kind: "race" | "party") =>
  termsOf(state).reportsTo === kind ? state.race!.id : null;

export function view(state: GameState, { origin, now }: Viewer): GameView {
  const { height, width, mines, firstOpen, spread, noGuess, grade, lives } = state.settings;
  const { reveal, score } = endingOf(state, now);
  return {
    id: state.id,
    url: `${origin}/g/${state.id}`,
    source: state.source,
    height,
    width,
    mines,
    firstOpen,
    spread,
    noGuess,
    grade,
    lives,
    ...progressOf(state, now),
    paused: state.clock.isPaused(),
    assisted: state.assisted,
    minesInPage: state.minesInPage,
    board: painted(state.game.toSnapshot().faces, reveal),
    score,
    rematchId: state.rematchId,
    raceId: contestIdOf(state, "race"),
    partyId: contestIdOf(state, "party"),
  };
}

/** The message for the events that have just led to this state. */
export function changeView(
  state: GameState,
  { events, player }: { events: readonly GameEvent[]; player: string | null },
  now: number,
): ChangeMessage {
  const { reveal, score } = endingOf(state, now);
  const cells = [...events.filter(isMove).flatMap((move) => move.cells), ...reveal];
  return { type: "change", ...progressOf(state, now), score, player, cells };
}

export interface Clicker {
  readonly player: string | null;
  readonly playerId: string;
}

function creditTo(state: GameState, click: Clicked, { player, playerId }: Clicker) {
  if (isGivenStart(state, click)) return { player: null, mover: null };
  const { movers } = state;
  return { player, mover: movers.includes(playerId) ? movers.indexOf(playerId) : null };
}

/** A move as it was played. A finished game's last one also carries what the end revealed. */
export function moveView(state: GameState, click: Clicked, by: Clicker, now: number): PlayedMove {
  const { version, action, row, column, clock, cells } = click;
  const reveal = version < state.version ? [] : endingOf(state, now).reveal;
  const move = { version, action: action as MoveAction, row, column };
  return {
    ...move,
    atMs: clock.bankedMs,
    ...creditTo(state, click, by),
    cells: [...cells, ...reveal],
  };
}

/** A click as it was made, wasted or not. */
export function clickView(state: GameState, click: Clicked, by: Clicker) {
  const { version, action, button, row, column, clock, cells } = click;
  const made = { version, action, button, row, column, atMs: clock.bankedMs };
  return { ...made, ...creditTo(state, click, by), wasted: cells.length === 0 };
}
