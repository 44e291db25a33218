import { useEffect, useState } from "preact/hooks";
import type { PartyPlayer } from "../../../../core/contract/types";
import { useWindowEvent } from "../../../ui/hooks";

const playerInHistory = () => (history.state as { replayed?: PartyPlayer } | null)?.replayed;

/** The replay on the screen. It is a step in the browser's history, so that Back leads to the results. */
export function useReplayed() {
  const [replayed, show] = useState<PartyPlayer>();
  useWindowEvent("popstate", () => show(playerInHistory()));
  // The next round, or a reload, has taken the replay away, and its step goes with it.
  useEffect(() => {
    const stepBack = () => void (playerInHistory() && history.back());
    stepBack();
    return stepBack;
  }, []);
  return {
    replayed,
    setReplayed(player: PartyPlayer) {
      history.pushState({ replayed: player }, "");
      show(player);
    },
    back: () => history.back(),
  };
}
