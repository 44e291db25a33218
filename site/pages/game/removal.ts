import type { Problem } from "../../../core/contract/types";
import { api } from "../../client/api";
import { keptKey } from "../../client/keys";
import { forgetSummary } from "../../history/store";
import { loadGame, markRemoval } from "../../play/session/saved-games";
import { forgetEverywhere } from "./bookkeeping";

/** Deletes a game here and on the server. Answers with what stopped that, if anything did. */
export async function deleteForEveryone(id: string): Promise<Problem | null> {
  markRemoval(id, true);
  const answer = await api.deleteGame({ id, key: keptKey(id) });
  const isGone = answer.ok || answer.refusal.code === "not_found";
  if (isGone || (await loadGame(id))?.confirmed === null) {
    forgetEverywhere(id);
    await forgetSummary(id).catch(() => {});
    return null;
  }
  markRemoval(id, false);
  return answer.refusal;
}
