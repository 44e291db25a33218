// The solver is given what a player sees, and never the mines.
import { analysePosition } from "../../../core/analysis/analysis";
import { reviewGame } from "../../../core/analysis/review-game";
import type { Analysis, Review } from "../../../core/contract/types";
import { positionIn } from "../../../core/engine/game/position";
import { layoutOf } from "../../../core/engine/game/state";
import { view } from "../../../core/engine/game/view";
import { type GameJournal, idleClicksIn, movesAfter } from "./history";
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

export function reviewOf(journal: GameJournal, record: GameRecord): Review {
  const review =
    reviews.get(record) ??
    reviewGame({
      settings: record.state.settings,
      layout: layoutOf(record.state),
      moves: [...movesAfter(journal, record, 0)],
      idle: [...idleClicksIn(journal)],
    });
  reviews.set(record, review);
  return review;
}
