import { useEffect, useState } from "preact/hooks";
import type { CreatedEntry, Game } from "../../../worker/contract/types";
import { GameSession } from "../../client/game/session";
import { api, isPassing } from "../../client/http";
import { notifyProblem } from "../../ui/notices";
import { entryIn, keepEntry, type Entry } from "./entries";

/** This browser's part in a race. An entry with no session is one that is still being read. */
export function useEntry(raceId: string) {
  const [{ entry, session }, set] = useState<{ entry?: Entry; session?: GameSession }>(() => ({
    entry: entryIn(raceId),
  }));

  async function resume(kept: Entry) {
    const answer = await api<Game>(`games/${kept.gameId}`, { key: kept.key });
    if (answer.ok) return set({ entry: kept, session: new GameSession(answer.value, kept.key) });
    if (!isPassing(answer.problem)) return set({});
    // Its clock is running, so it is not given up for a passing fault.
    notifyProblem(answer.problem);
    setTimeout(() => resume(kept), answer.retryMs);
  }

  useEffect(() => void (entry && resume(entry)), []);
  useEffect(() => () => session?.close(), [session]);

  return {
    entry,
    session,
    leave: () => set({}),
    enter: (created: CreatedEntry) =>
      set({ entry: keepEntry(raceId, created), session: new GameSession(created, created.key) }),
  };
}
