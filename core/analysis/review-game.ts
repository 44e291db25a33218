import type { Settings } from "../contract/settings";
import type { Review } from "../contract/types";
import { ziniOf } from "./fewest-clicks";
import { type ReviewedMove, reviewMoves } from "./review";
import { type IdleClick, totalsOf, wasteIn } from "./waste";

export interface FinishedGame {
  readonly settings: Pick<Settings, "height" | "width" | "mines" | "spread">;
  readonly layout: readonly string[];
  readonly moves: readonly ReviewedMove[];
  readonly idle: readonly IdleClick[];
}

/** The review that the API, the command and the package all give. */
export const reviewGame = ({ settings, layout, moves, idle }: FinishedGame): Review => ({
  moves: reviewMoves(settings, moves),
  zini: settings.spread === 8 ? ziniOf(layout) : null,
  waste: totalsOf(wasteIn(settings, moves, idle)),
});
