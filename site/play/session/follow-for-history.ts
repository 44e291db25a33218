import type { KeptGame } from "./kept-game";

export const loadHistoryKeeper = () => import("../../history/keep");

/** Has a game's line of the history written when it begins, when it ends, and if the end is corrected. */
export function followForHistory(kept: KeptGame): void {
  const stageOf = () => {
    const { status, score } = kept.game();
    return `${status} ${score?.clicks} ${score && kept.isBehind() && !kept.isOwnPlay()}`;
  };
  // A game that is opened again has its line. One that was never saved has none yet.
  let noted = kept.replica.queue.all().length > 0 ? stageOf() : "";
  kept.changes.subscribe(() => {
    const stage = stageOf();
    if (stage === noted || !kept.hasBegun.peek() || !kept.key.peek() || stage.startsWith("ready"))
      return;
    noted = stage;
    // Where storage is blocked there is no history.
    loadHistoryKeeper()
      .then(({ keepInHistory }) => keepInHistory(kept))
      .catch(() => {});
  });
}
