import { useEffect, useState } from "preact/hooks";
import type { Analysis } from "../../worker/contract/types";
import type { GameSession } from "../client/game/session";
import { isRunning } from "../client/game/state";
import { notifyProblem } from "../ui/notices";

/**
 * The hint and the odds. Marks do not change an analysis, so `opened`, the count of open cells,
 * tells whether one is still true. A hint lasts until the next open; the odds follow the game.
 */
export function useAdvice(session: GameSession, opened: number) {
  const [known, setKnown] = useState<{ opened: number; analysis: Analysis } | null>(null);
  const [hintAt, setHintAt] = useState<number | null>(null);
  const [showsOdds, setShowsOdds] = useState(false);
  const [asking, setAsking] = useState(false);
  const running = isRunning(session.get().game);
  const analysis = running && known?.opened === opened ? known.analysis : null;
  const wanted = running && !analysis && (showsOdds || hintAt === opened);

  async function ask() {
    setAsking(true);
    const answer = await session.call<Analysis>("/hint", {});
    setAsking(false);
    if (answer.ok) return setKnown({ opened, analysis: answer.value });
    setHintAt(null);
    setShowsOdds(false);
    if (answer.problem.code !== "game_over") notifyProblem(answer.problem);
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
    askHint: () => setHintAt(opened),
    toggleOdds: () => setShowsOdds(!showsOdds),
  };
}
