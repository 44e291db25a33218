// How a game stands with the server, the browser's storage and the player's records.
import { effect, signal } from "@preact/signals";
import { lacksReview } from "../../../core/player/played";
import { isMakerOf, playedIn } from "../../sync/played";
import type { SyncedGame } from "../../sync/synced-game";

export function syncOf(game: SyncedGame) {
  return {
    hasBegun: game.hasBegun,
    hasAddress: game.hasAddress.value,
    isMaker: isMakerOf(game),
    isUploaded: game.replica.isUploaded(),
    isBehind: game.isBehind(),
    isSaved: game.isSaved.value,
    /** From the server. */
    isGone: game.notes.isGone === true,
    /** By this player, in another tab. */
    isDeleted: game.isDeleted(),
    needsNoRoom: game.replica.recipe !== null,
  };
}

const review = signal<typeof import("./review") | undefined>(undefined);

export const loadReview = async () => (review.value = await import("./review"));

/** False until the review's code is there, which a game's end fetches at the latest. */
export const isBestTime = (game: SyncedGame): boolean => review.value?.isBestTime(game) ?? false;

/** Answers with the function that stops the wait. What is missed is made up for on the Stats page. */
export function reviewWhenOver(game: SyncedGame): () => void {
  let asked = "";
  return effect(() => {
    void game.changes.value;
    const played = playedIn(game);
    if (!played || !lacksReview(played)) return;
    const stage = `${played.corrections} ${game.isBehind()}`;
    if (stage === asked) return;
    asked = stage;
    loadReview()
      .then(({ noteReview }) => noteReview(game))
      .catch(() => {});
  });
}
