import { useEffect, useState } from "preact/hooks";
import { isRunning } from "../../core/client/game/copy";
import type { Analysis } from "../../core/contract/types";
import { notifyProblem } from "../ui/notices";
import type { GameSession } from "./session/session";

/**
 * The hint and the odds. Marks do not change an analysis, so `opened`, the count of open cells,
 * tells whether one is still true. A hint lasts until the next open; the odds follow the game.
 */
export function useAdvice(session: GameSession, opened: number) {
  const [known, setKnown] = useState<{ opened: number; analysis: Analysis } | null>(null);
  const [hintAt, setHintAt] = useState<number | null>(null);
  const [showsOdds, setShowsOdds] = useState(false);
  const [asking, setAsking] = useState(false);
  const running = isRunning(session.game.value);
  const analysis = running && known?.opened === opened ? known.analysis : null;
  const wanted = running && !analysis && (showsOdds || hintAt === opened);

  async function ask() {
    setAsking(true);
    const answer = await session.hint();
    setAsking(false);
    if (answer.ok && answer.value) return setKnown({ opened, analysis: answer.value });
    setHintAt(null);
    setShowsOdds(false);
    if (!answer.ok && answer.refusal.code !== "game_over") notifyProblem(answer.refusal);
  }

  useEffect(() => {
    if (wanted && !asking) void ask();
  }, [wanted, asking, known]);

  return {
    hint: hintAt === opened ? analysis : null,
    // Odds that are a move old stay up, faded, so that the board does not flicker.
    odds: running && showsOdds ? (known?.analysis.probabilities ?? null) : null,
    stale: showsOdds && !analysis,
    showsOdds,
    // Asking again takes the next step of the proof.
    askHint: () =>
      hintAt === opened
        ? document.querySelector<HTMLElement>(".remark .proof-next")?.click()
        : setHintAt(opened),
    closeHint: () => setHintAt(null),
    toggleOdds: () => setShowsOdds(!showsOdds),
  };
}
