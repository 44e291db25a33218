import type { Recipe } from "../../../core/client/game/replica";
import type { TimedClick } from "../../../core/client/game/undone";
import { trusted } from "../../../core/contract/result";
import { settingsForLayout } from "../../../core/contract/settings";
import type { Rows } from "../../../core/domain/minesweeper/board/rows";
import { dimensionsOf } from "../../../core/formats/mines";
import { device } from "../../browser";
import type { GameNotes } from "../../store/saved-game";
import { draftGame } from "../../sync/open-game";
import type { SyncedGame } from "../../sync/synced-game";

export const recipeFor = (layout: Rows, spread: 4 | 8 = 8): Recipe => ({
  settings: trusted(settingsForLayout({ spread }, dimensionsOf(layout))),
  layout,
});

/** A game of one's own in which these clicks have been made, at their own times, up to now. */
export function gameAfter(
  recipe: Recipe,
  clicks: readonly TimedClick[],
  notes: GameNotes = {},
): SyncedGame {
  const game = draftGame(device, recipe, notes);
  const began = game.clock.now() - (clicks.at(-1)?.atMs ?? 0);
  for (const { atMs, ...click } of clicks) game.give({ type: "click", ...click }, began + atMs);
  game.notes.copiedMoves = game.view().version;
  return game;
}
