// The solver is given what a player sees, and never the mines.
import { analysePosition } from "../../advice/analysis";
import { reviewMoves } from "../../advice/review";
import { ok, type Result } from "../../contract/result";
import type { Analysis, PlayedMove, Review } from "../../contract/types";
import type { GameRecord } from "./record";
import { gameOver, hasEnded } from "./state";

export function hintFor(record: GameRecord): Result<Analysis> {
  if (hasEnded(record)) return gameOver(record);
  const analysis = analysePosition({ mines: record.settings.mines, board: record.faces });
  if (analysis === null)
    throw new Error("The solver found no layout for a position that was played.");
  return ok(analysis);
}

/** A review can take a second, and everyone who watches a game asks for it at its end. */
const reviews = new WeakMap<GameRecord, Review>();

export function reviewOf(record: GameRecord, moves: Iterable<PlayedMove>): Review {
  if (!reviews.has(record))
    reviews.set(record, { moves: reviewMoves(record.settings, [...moves]) });
  return reviews.get(record)!;
}
