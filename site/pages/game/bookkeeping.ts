import { type ReadonlySignal, signal } from "@preact/signals";
import { isOver } from "../../../core/domain/minesweeper/game/game";
import { forgetKey, keepKey } from "../../client/keys";
import type { KeptGame } from "../../play/session/kept-game";
import { isBeingRemoved, removeGame } from "../../play/session/saved-games";
import { setsRecords } from "./fairness";
import { forgetGame, type RecentGame, recentGame, rememberGame } from "./recent";
import { addToRecords, isBestTime } from "./records";

export function forgetEverywhere(id: string): void {
  forgetGame(id);
  forgetKey(id);
  void removeGame(id);
}

function summaryOf(kept: KeptGame, created: boolean, known: RecentGame | undefined): RecentGame {
  const { replica } = kept;
  const { state } = replica.copy();
  const game = kept.game();
  const { id, height, width, mines, spread, noGuess, grade, status, elapsedMs } = game;
  const version = game.version + replica.queue.waiting().length;
  const isSolo = state ? kept.isOwnPlay() : game.version <= (known?.version ?? 0);
  return {
    id,
    height,
    width,
    mines,
    spread,
    noGuess,
    grade,
    status,
    elapsedMs,
    playedAt: known && isOver(known) ? known.playedAt : Date.now(),
    created: known?.created ?? created,
    counts: (known?.counts ?? (created && !kept.wasOverAtFirst)) && isSolo && setsRecords(kept),
    version: state ? 0 : version,
  };
}

/**
 * Keeps the recent games and the records up to date with a game that this browser plays, also
 * after it has left the screen. The signal tells whether it has set a best time.
 */
export function keepBooks(kept: KeptGame, created: boolean): ReadonlySignal<boolean> {
  const isBest = signal(false);
  const { replica } = kept;

  function update() {
    const key = kept.key.peek();
    if (!key || !kept.hasBegun.peek() || kept.isGone.peek() || isBeingRemoved(replica.id)) return;
    const known = recentGame(replica.id);
    if (!known) keepKey(replica.id, key);
    const game = summaryOf(kept, created, known);
    // Whoever else holds the key may have moved while this page was cut off.
    const isSettled = isOver(game) && !kept.isBehind();
    const isCertain = isSettled || replica.copy().state?.shared === false;
    if (known?.counts ?? true) isBest.value = game.counts && isCertain && isBestTime(game);
    if (isSettled && game.counts) addToRecords(game);
    const next = { ...game, counts: game.counts && !isSettled };
    const isNews = (["status", "counts", "version"] as const).some(
      (field) => next[field] !== known?.[field],
    );
    const pushedOff = isNews ? rememberGame(next) : [];
    pushedOff.filter((old) => old.counts && isOver(old)).forEach(addToRecords);
  }

  kept.changes.subscribe(update);
  // A finished game keeps its replay. One that was never shared may only have expired, and can be uploaded again.
  kept.isGone.subscribe(
    (gone) =>
      gone &&
      !isOver(kept.game()) &&
      replica.copy().state?.shared !== false &&
      forgetEverywhere(replica.id),
  );
  return isBest;
}
