import type { Cell } from "../../domain/minesweeper/board/cell";
import { Layout } from "../../domain/minesweeper/board/layout";
import { elapsedMsOf, type GameState, layoutOf } from "./state";

/** The game's own first cell, unless that was a mine: then an opening, or else any safe cell. */
function startOf(state: GameState): Cell {
  const layout = Layout.restore(layoutOf(state));
  if (state.start && layout.isSafeAt(state.start)) return state.start;
  return layout.zeros()[0] ?? layout.safeCells()[0]!;
}

/** A fixed board that a page was given, as by "Try this board again", was known to its player. */
const setsTimeToBeat = ({ game, assisted, settings, source, minesInPage }: GameState) =>
  game.status() === "won" &&
  !assisted &&
  settings.lives === 1 &&
  !(minesInPage && source === "layout");

/** A race on a finished game's board. */
export const challengeFrom = (state: GameState, now: number) => ({
  settings: { ...state.settings, lives: 1 },
  fixed: { layout: layoutOf(state), start: startOf(state) },
  targetMs: setsTimeToBeat(state) ? elapsedMsOf(state, now) : null,
});
