// What a finished game's review tells the ledger, and what the ledger makes of the game.
import type { PlayedMove } from "../../../core/contract/types";
import { allOf, type Played } from "../../../core/player/facts";
import { timeByLesson } from "../../../core/player/insights";
import { mistakeOf } from "../../../core/player/learning";
import { isWon, lacksReview } from "../../../core/player/played";
import { holdsBestTime } from "../../../core/player/records";
import { askSolver } from "../../solver/solver";
import type { Device } from "../../sync/device";
import { restoreGame } from "../../sync/open-game";
import { correctionOf, playedIn } from "../../sync/played";
import type { SyncedGame } from "../../sync/synced-game";
import { movesOf, ownAmong, reviewOf } from "./past";

const MOST_CAUGHT_UP = 30;

function sortMoves(game: SyncedGame, { kind }: Played, moves: readonly PlayedMove[]) {
  const own = ownAmong(game, moves);
  const copied = kind === "import" ? Infinity : (game.notes.copiedMoves ?? 0);
  return {
    // An entry has one player, on whichever device, and a round's opening move is nobody's.
    hasCompany: kind !== "race" && moves.some((move) => move.mover !== null && !own.has(move)),
    chosen: new Set([...own].map(({ version }) => version).filter((version) => version > copied)),
  };
}

/** Only moves that the player chose count: not a teammate's, an imported file's or those that were copied. */
export async function noteReview(game: SyncedGame): Promise<void> {
  const played = playedIn(game);
  const view = game.view();
  const moves = await movesOf(game);
  if (!played || !moves.ok || !view.score) return;
  const { hasCompany, chosen } = sortMoves(game, played, moves.value);
  const isChosen = ({ version }: { version: number }) => chosen.has(version);
  const review = await reviewOf(view, moves.value);
  if (!review.ok) return;
  const ownReview = review.value.filter(isChosen);
  const found = await askSolver(async ({ lessonsOfMoves, puzzlesOfMistakes }) => ({
    lessons: await lessonsOfMoves(view, moves.value),
    puzzles: await puzzlesOfMistakes(view, moves.value, ownReview),
  }));
  // The room may have corrected the game meanwhile.
  if (!found.ok || playedIn(game) !== played) return;

  const isOwnLoss = view.status === "lost" && chosen.has(view.version);
  const reviewed: Played = {
    ...played,
    noFlags: moves.value.every(({ action }) => action !== "flag"),
    loss: isOwnLoss ? ownReview.at(-1)?.verdict : undefined,
    spent: timeByLesson(moves.value, hasCompany ? [] : found.value.lessons.filter(isChosen)),
  };
  const isNewlyShared = hasCompany && played.part !== "shared";
  await game.device.ledger.add([
    isNewlyShared ? correctionOf(played, { ...reviewed, part: "shared" }) : reviewed,
    ...found.value.puzzles.map((puzzle, place) => ({
      ...mistakeOf(puzzle, played.at + place),
      gameId: played.id,
    })),
  ]);
}

export function isBestTime(game: SyncedGame): boolean {
  const played = playedIn(game);
  // Whoever else holds the key may have moved while this page was cut off.
  const isCertain = !game.isBehind() || game.replica.copy().state?.shared === false;
  if (!played || !isWon(played) || !isCertain) return false;
  return holdsBestTime(game.device.ledger.facts, played);
}

/** For the latest games whose page was closed before their review came. */
export async function catchUpOnReviews(device: Device): Promise<void> {
  const latest = allOf(device.ledger.facts, "played").slice(-MOST_CAUGHT_UP);
  for (const { id } of latest.filter(lacksReview)) {
    const game = await restoreGame(device, id);
    if (game) await noteReview(game);
  }
}
