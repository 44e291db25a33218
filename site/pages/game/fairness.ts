import type { KeptGame } from "../../play/session/kept-game";
import { levelOf } from "./rules";

/** Whether a game is of the kind that sets records, if it is played alone. */
export function setsRecords(kept: KeptGame): boolean {
  const game = kept.game();
  const hadLives =
    game.lives !== 1 || kept.replica.queue.all().some(({ type }) => type === "lives");
  return game.source === "random" && !game.assisted && !hadLives && levelOf(game) !== "custom";
}
