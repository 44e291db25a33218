import { KeptGame } from "../../play/session/kept-game";
import { loadGame, unsentGameIds } from "../../play/session/saved-games";
import { keepBooks } from "./bookkeeping";
import { recentGame } from "./recent";

/** Uploads, one at a time, the games that were left before the server had all of them. */
export async function uploadBacklog(isOnScreen: (id: string) => boolean): Promise<void> {
  for (const id of await unsentGameIds()) {
    const saved = isOnScreen(id) ? undefined : await loadGame(id);
    if (!saved) continue;
    const kept = KeptGame.restore(saved);
    if (recentGame(id)) keepBooks(kept, false);
    await kept.post();
  }
}
