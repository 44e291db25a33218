import type { PlayedMove } from "../../core/contract/types";
import { setsRecords } from "../pages/game/fairness";
import { recentGame } from "../pages/game/recent";
import { keepMistakes } from "../pages/learn/mistakes";
import { movesOf, reviewOf } from "../play/session/history";
import type { KeptGame } from "../play/session/kept-game";
import { isBeingRemoved } from "../play/session/saved-games";
import { askSolver } from "../solver/solver";
import { keepSummary } from "./store";
import type { Kind, Summary } from "./summary";
import { timeByLesson } from "./time-by-lesson";

function kindOf(kept: KeptGame): Kind {
  if (kept.replayOf !== undefined) return "import";
  const { raceId, partyId } = kept.game();
  if (partyId) return "party";
  return raceId ? "race" : "game";
}

function summaryOf(kept: KeptGame): Summary {
  const { id, status, height, width, mines, spread, noGuess, grade, elapsedMs, score } =
    kept.game();
  const isMaker = kept.replica.recipe !== null || recentGame(id)?.created === true;
  const figures = score && {
    threeBV: score.threeBV,
    solvedThreeBV: score.solvedThreeBV,
    clicks: [
      score.allClicks.left,
      score.allClicks.right,
      score.allClicks.chord,
    ] as Summary["clicks"],
    pathPx: Math.round(kept.trail.pathPx) || undefined,
  };
  const size = { height, width, mines, spread };
  const counts = isMaker && kept.isOwnPlay() && setsRecords(kept);
  return {
    id,
    kind: kindOf(kept),
    at: Date.now(),
    status,
    name: kept.replayOf || undefined,
    size,
    noGuess,
    grade,
    elapsedMs,
    counts,
    ...figures,
  };
}

/** What only the review can tell. The player's own mistakes also become puzzles. */
async function findingsOf(kept: KeptGame, moves: PlayedMove[]): Promise<Partial<Summary>> {
  const game = kept.game();
  const noFlags = moves.every(({ action }) => action !== "flag");
  if (!kept.isOwnPlay()) return { noFlags };
  const [review, lessons] = await Promise.all([
    reviewOf(kept, moves),
    askSolver(({ lessonsOfMoves }) => lessonsOfMoves(game, moves)),
  ]);
  if (!review.ok || !lessons.ok) return { noFlags };
  const puzzles = await askSolver(({ puzzlesOfMistakes }) =>
    puzzlesOfMistakes(game, moves, review.value),
  );
  if (puzzles.ok) keepMistakes(puzzles.value);
  const loss = game.status === "lost" ? review.value.at(-1)?.verdict : undefined;
  return { noFlags, loss, spent: timeByLesson(moves, lessons.value) };
}

/** Writes a game's line of the history, and once it is over, what the review makes of it. */
export async function keepInHistory(kept: KeptGame): Promise<void> {
  const keep = (summary: Summary) => isBeingRemoved(summary.id) || keepSummary(summary);
  await keep(summaryOf(kept));
  const moves = kept.game().score && (await movesOf(kept));
  if (!moves?.ok) return;
  const findings = await findingsOf(kept, moves.value);
  await keep({ ...summaryOf(kept), ...findings });
}
