import { batch } from "@preact/signals";
import type { PlayedMove } from "../../../core/contract/types";
import { HIT } from "../../../core/domain/minesweeper/board/face";
import { layoutIn } from "../../play/session/history";
import { draftGame } from "../../play/session/open";
import type { GameSession } from "../../play/session/session";
import { notifyProblem } from "../../ui/notices";
import { recipeFor } from "./fixed-board";
import type { Navigation } from "./navigation";

/** A mine that was hit with a life to spare is flagged, and what else that move opened is opened. */
function repeatOf({ action, row, column, cells }: PlayedMove) {
  if (!cells.some(([, , face]) => face === HIT)) return [{ action, row, column }];
  return cells.map(
    ([row, column, face]) => ({ action: face === HIT ? "flag" : "open", row, column }) as const,
  );
}

/** Plays on from after these moves, on the same board. A fixed board sets no record. */
export async function playOn(
  navigation: Navigation,
  from: GameSession,
  moves: readonly PlayedMove[],
): Promise<void> {
  const layout = await layoutIn(from.kept);
  if (!layout.ok) return notifyProblem(layout.refusal);
  // The second click of two finds another game on the screen.
  if (navigation.visit.peek()?.session !== from) return;
  batch(() => {
    const session = navigation.playAlone(
      draftGame(recipeFor(layout.value, from.game.peek().spread)),
    );
    for (const move of moves.flatMap(repeatOf)) session.click({ type: "click", ...move });
  });
}
