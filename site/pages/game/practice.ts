// Games of one's own that begin where another one stood. A fixed board sets no record.
import type { TimedClick, Undone } from "../../../core/client/game/undone";
import type { PlayedMove } from "../../../core/contract/types";
import { HIT } from "../../../core/domain/minesweeper/board/face";
import type { Rows } from "../../../core/domain/minesweeper/board/rows";
import { ok } from "../../../core/contract/result";
import { layoutIn, movesOf } from "../../play/session/past";
import type { GameSession } from "../../play/session/session";
import { notifyProblem } from "../../ui/notices";
import { gameAfter, recipeFor } from "./fixed-board";
import type { Navigation } from "./navigation";

/** A mine that was hit with a life to spare is flagged, and what else that move opened is opened. */
function repeatOf({ action, row, column, cells, atMs }: PlayedMove): TimedClick[] {
  if (!cells.some(([, , face]) => face === HIT)) return [{ action, row, column, atMs }];
  return cells.map(([row, column, face]) => ({
    action: face === HIT ? "flag" : "open",
    row,
    column,
    atMs,
  }));
}

function leaveFor(navigation: Navigation, from: GameSession, layout: Rows, clicks: TimedClick[]) {
  // The second click of two finds another game on the screen.
  if (navigation.visit.peek()?.session !== from) return;
  navigation.playAlone(gameAfter(recipeFor(layout, from.game.peek().spread), clicks));
}

/** Plays on from after these moves, on the same board. */
export async function playOn(
  navigation: Navigation,
  from: GameSession,
  moves: readonly PlayedMove[],
): Promise<void> {
  const layout = await from.ask(layoutIn);
  if (layout.ok) leaveFor(navigation, from, layout.value, moves.flatMap(repeatOf));
  else notifyProblem(layout.refusal);
}

/** Lays out the board as it was before those moves were undone. */
export async function keepUndone(navigation: Navigation, from: GameSession, undone: Undone) {
  const moves = undone.version > 0 ? await from.ask(movesOf) : ok([]);
  if (!moves.ok) return notifyProblem(moves.refusal);
  const before = moves.value.filter(({ version }) => version <= undone.version).flatMap(repeatOf);
  from.forgetUndone();
  leaveFor(navigation, from, undone.layout, [...before, ...undone.clicks]);
}
