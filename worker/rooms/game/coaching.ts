// The solver is given what a player sees, and never the mines.
import { analysePosition } from "../../../core/analysis/analysis";
import { reviewMoves } from "../../../core/analysis/review";
import type { Analysis, PlayedMove, Review } from "../../../core/contract/types";
import { positionIn } from "../../../core/engine/game/position";
import { view } from "../../../core/engine/game/view";
import { type GameRecord, nowIn } from "./record";

export function hintFor(record: GameRecord): Analysis {
  const analysis = analysePosition(
    positionIn(view(record.state, { origin: "", now: nowIn(record) })),
  );
  if (analysis) return analysis;
  throw new Error("The solver found no layout for a position that was played.");
}

/** A review can take a second, and everyone who watches a game asks for it at its end. */
const reviews = new WeakMap<GameRecord, Review>();

export function reviewOf(record: GameRecord, moves: Iterable<PlayedMove>): Review {
  if (!reviews.has(record))
    reviews.set(record, { moves: reviewMoves(record.state.settings, [...moves]) });
  return reviews.get(record)!;
}
