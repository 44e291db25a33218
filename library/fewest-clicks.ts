import { type FewestClicks, fewestClicksOn } from "../core/analysis/fewest-clicks";
import { layoutRequest } from "../core/contract/schemas/game-requests";
import { validate } from "../core/contract/schemas/validate";
import { DEFAULT_SETTINGS } from "../core/contract/settings";
import { boardOrder } from "../core/requests/board-order";
import { valueOf } from "./error";

/** The fewest clicks found for a board, in any form that a game's `layout` takes. */
export function fewestClicks(board: { layout: string | readonly string[] }): FewestClicks {
  const { layout } = { ...board };
  const request = valueOf(validate(layoutRequest, { layout }, "The board"));
  return fewestClicksOn(valueOf(boardOrder(request, DEFAULT_SETTINGS)).layout!);
}
