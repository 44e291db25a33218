import { KeptGame } from "../play/session/kept-game";
import { loadGame } from "../play/session/saved-games";
import { keepInHistory } from "./keep";

/** Finishes the lines of games whose page was closed before their review came. */
export async function catchUp(ids: readonly string[]): Promise<void> {
  for (const id of ids) {
    const saved = await loadGame(id);
    if (saved) await keepInHistory(KeptGame.restore(saved));
  }
}
