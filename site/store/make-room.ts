import { allOf, type Facts } from "../../core/player/facts";
import { isFinished, isWon } from "../../core/player/played";
import type { GameStore } from "./games";
import { needsUpload } from "./saved-game";

const GAMES_AT_ONCE = 20;

/** Drops some finished games that the server still has, wins last. Their facts hold their keys. */
export async function makeRoom(games: GameStore, facts: Facts, now: number): Promise<boolean> {
  const finished = allOf(facts, "played").filter((game) => isFinished(game) && game.key);
  const stored = new Set(await games.ids());
  let dropped = 0;
  for (const { id } of finished.sort((one, other) => +isWon(one) - +isWon(other))) {
    const game = stored.has(id) ? await games.load(id) : undefined;
    if (!game || needsUpload(game) || game.isGone || (game.keptUntil ?? 0) < now) continue;
    if (!(await games.remove(id)) || ++dropped === GAMES_AT_ONCE) break;
  }
  return dropped > 0;
}
