import { LIMITS } from "../../../core/contract/limits";
import type { ClickPage, MovePage, PlayedMove } from "../../../core/contract/types";
import { isMove } from "../../../core/engine/game/apply";
import { clickView, moveView } from "../../../core/engine/game/view";
import { countOf } from "../../../core/domain/minesweeper/score/clicks";
import type { Journal } from "../shared/journal";
import { type GameRecord, type GameRow, nowIn } from "./record";

export type GameJournal = Journal<GameRecord, GameRow>;

/** From the row that took the game past this version. */
function* clicksAfter(journal: GameJournal, version: number) {
  for (const row of journal.eventsAfter(version)) {
    if (row.type !== "played") continue;
    for (const click of row.events) if (click.type === "click") yield { click, by: row };
  }
}

export function* movesAfter(
  journal: GameJournal,
  record: GameRecord,
  after: number,
): Generator<PlayedMove> {
  for (const { click, by } of clicksAfter(journal, after)) {
    if (isMove(click) && click.version > after)
      yield moveView(record.state, click, by, nowIn(record));
  }
}

export function* idleClicksIn(journal: GameJournal) {
  for (const { click } of clicksAfter(journal, -1)) if (click.cells.length === 0) yield click;
}

export function pageOfMoves(journal: GameJournal, record: GameRecord, after: number): MovePage {
  const { version } = record.state;
  const last = Math.min(version, after + LIMITS.movesPerPage);
  const moves: PlayedMove[] = [];
  for (const move of after < last ? movesAfter(journal, record, after) : []) {
    moves.push(move);
    if (move.version === last) break;
  }
  return { moves, next: last < version ? last : null };
}

export function pageOfClicks(
  journal: GameJournal,
  { state }: GameRecord,
  after: number,
): ClickPage {
  const all = countOf(state.clicks);
  const last = Math.min(all, after + LIMITS.clicksPerPage);
  const clicks: ClickPage["clicks"] = [];
  let count = 0;
  for (const { click, by } of after < last ? clicksAfter(journal, -1) : []) {
    if (++count > after) clicks.push(clickView(state, click, by));
    if (count === last) break;
  }
  return { clicks, next: last < all ? last : null };
}
