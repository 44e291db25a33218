import { isOver, type SessionState } from "../../client/game/state";
import { addToRecords, recentGame, rememberGame } from "./history";
import { levelOf } from "./rules";

/**
 * Brings the recent games and the records up to date with a game that this browser plays.
 * Returns whether it has just set a best time.
 */
export function keepBooks({ game, waiting, shared }: SessionState, created: boolean): boolean {
  const { id, height, width, mines, spread, noGuess, status, elapsedMs } = game;
  const summary = { id, height, width, mines, spread, noGuess, status, elapsedMs };
  const known = recentGame(id);
  const level = levelOf(game);
  const fair = game.source === "random" && !game.assisted && !shared;
  const counts = (known?.counts ?? created) && fair;
  const over = isOver(game);
  rememberGame({
    ...summary,
    playedAt: known && isOver(known) ? known.playedAt : Date.now(),
    created,
    counts: counts && !over,
    version: game.version + waiting.length,
  });
  return counts && over && level !== "custom" && addToRecords(level, game);
}

/** A game that moved on while this browser was away was not played alone. */
export function noticeAbsence(id: string, version: number): void {
  const known = recentGame(id);
  if (known && version > known.version) rememberGame({ ...known, counts: false });
}
