import { useEffect, useState } from "preact/hooks";
import type { Waste } from "../../../../core/analysis/waste";
import type { PlayedMove } from "../../../../core/contract/types";
import { countOf } from "../../../../core/domain/minesweeper/score/clicks";
import { ok } from "../../../../core/contract/result";
import { askSolver } from "../../../solver/solver";
import type { SolverTasks } from "../../../solver/worker";
import { clicksOf, layoutIn } from "../../session/past";
import type { GameSession } from "../../session/session";

export type Fewest = ReturnType<SolverTasks["playFewestClicks"]>;

export interface ClickReview {
  waste: Waste[];
  /** Null where openings spread four ways. */
  fewest: Fewest | null;
}

async function reviewClicks(session: GameSession, moves: readonly PlayedMove[]) {
  const game = session.game.peek();
  if (!game.score || moves.length === 0) return null;
  const hasIdle = countOf({ ...game.score.allClicks, useful: 0 }) > game.score.clicks;
  const clicks = hasIdle ? await session.ask(clicksOf) : ok([]);
  const layout = await session.ask(layoutIn);
  if (!clicks.ok || !layout.ok) return null;
  const idle = clicks.value.filter(({ wasted }) => wasted);
  const asked = await askSolver(async ({ wasteIn, playFewestClicks }) => ({
    waste: await wasteIn(game, moves, idle),
    fewest: game.spread === 8 ? await playFewestClicks(layout.value) : null,
  }));
  return asked.ok ? asked.value : null;
}

/** Null until it is there, and for as long as there are no moves to review. */
export function useClickReview(
  session: GameSession,
  moves: readonly PlayedMove[] | undefined,
): ClickReview | null {
  const [known, setKnown] = useState<{ moves: typeof moves; review: ClickReview | null }>();
  useEffect(() => {
    let isWanted = true;
    if (moves) {
      void reviewClicks(session, moves).then((review) => isWanted && setKnown({ moves, review }));
    }
    return () => void (isWanted = false);
  }, [moves]);
  return known && known.moves === moves ? known.review : null;
}
