import { LIMITS } from "../../contract/limits";
import type { MovePage, PlayedMove } from "../../contract/types";
import type { Journal } from "../shared/journal";
import type { GameEvent, GameRecord } from "./record";
import { movesView, withReveal } from "./view";

type GameJournal = Journal<GameRecord, GameEvent>;

export function* movesAfter(journal: GameJournal, after: number): Generator<PlayedMove> {
  for (const event of journal.eventsAfter(after)) {
    if (event.type === "moves") yield* movesView(event).filter(({ version }) => version > after);
  }
}

export function pageOfMoves(journal: GameJournal, record: GameRecord, after: number): MovePage {
  const last = Math.min(record.version, after + LIMITS.movesPerPage);
  const moves: PlayedMove[] = [];
  for (const move of after < last ? movesAfter(journal, after) : []) {
    moves.push(withReveal(record, move));
    if (move.version === last) break;
  }
  return { moves, next: last < record.version ? last : null };
}
