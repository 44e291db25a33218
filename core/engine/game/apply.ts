// Events are stored as they are: see docs/storage.md before changing one.
import type { ClickAction } from "../../contract/commands";
import type { Cell } from "../../domain/minesweeper/board/cell";
import { Layout } from "../../domain/minesweeper/board/layout";
import type { Change, Rows } from "../../domain/minesweeper/board/rows";
import { Clock, type ClockSnapshot } from "../../domain/minesweeper/game/clock";
import { Game } from "../../domain/minesweeper/game/game";
import { type Button, withClick } from "../../domain/minesweeper/score/clicks";
import type { GameState } from "./state";

export interface Clicked extends Cell {
  readonly type: "click";
  readonly action: ClickAction;
  readonly button: Button;
  /** Empty for a wasted click. */
  readonly cells: Change[];
  /** Only with the first open. */
  readonly layout?: Rows;
  readonly version: number;
  /** Its `bankedMs` is the time of this click. */
  readonly clock: ClockSnapshot;
}

export type GameEvent =
  | Clicked
  | { readonly type: "clock"; readonly clock: ClockSnapshot }
  | { readonly type: "hint" }
  | { readonly type: "shared" }
  /** A contest's mines were handed to its players' pages. */
  | { readonly type: "dealt" }
  | { readonly type: "mover"; readonly playerId: string }
  | { readonly type: "lives"; readonly lives: number }
  | { readonly type: "frozen"; readonly until: number }
  | { readonly type: "resigned" }
  | { readonly type: "closed"; readonly at: number }
  | { readonly type: "rematch"; readonly id: string };

export const isMove = (event: GameEvent): event is Clicked =>
  event.type === "click" && event.cells.length > 0;

/** A contest's first open is the start that everybody is given, and nobody's move. */
export const isGivenStart = ({ race }: GameState, { layout }: Clicked): boolean =>
  race !== null && layout !== undefined;

function afterClick(state: GameState, click: Clicked): GameState {
  const { row, column, button, cells: changes, layout, version } = click;
  return {
    ...state,
    game: state.game.after({ changes, laid: layout && Layout.restore(layout) }),
    clock: Clock.restore(click.clock),
    clicks: withClick(state.clicks, button, changes.length > 0),
    start: layout ? { row, column } : state.start,
    version,
  };
}

function apply(state: GameState, event: GameEvent): GameState {
  switch (event.type) {
    case "click":
      return afterClick(state, event);
    case "clock":
      return { ...state, clock: Clock.restore(event.clock) };
    case "hint":
      return { ...state, assisted: true };
    case "shared":
      return { ...state, shared: true };
    case "dealt":
      return { ...state, minesInPage: true };
    case "mover":
      return { ...state, movers: [...state.movers, event.playerId] };
    case "lives": {
      const settings = { ...state.settings, lives: event.lives };
      return { ...state, settings, game: Game.restore(state.game.toSnapshot(), settings) };
    }
    case "frozen":
      return { ...state, frozenUntil: event.until };
    case "resigned":
      return { ...state, resigned: true };
    case "closed":
      return { ...state, race: state.race && { ...state.race, closesAt: event.at } };
    case "rematch":
      return { ...state, rematchId: event.id };
  }
}

export const applyAll = (state: GameState, events: readonly GameEvent[]): GameState =>
  events.reduce(apply, state);
