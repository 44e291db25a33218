// What one played game says.
import { levelOf } from "../contract/levels";
import type { Played } from "./facts";

export const isFinished = ({ status }: Played): boolean => status !== "playing";
/** A link may be handed out before the first click. Such a game has no time yet, and nothing to come back to. */
export const isUnfinished = ({ status, kind, elapsedMs }: Played): boolean =>
  status === "playing" && (kind === "duel" || elapsedMs !== undefined);
export const isWon = ({ status }: Played): boolean => status === "won";
export const isDecided = ({ status }: Played): boolean => status === "won" || status === "lost";
export const isReviewed = ({ noFlags }: Played): boolean => noFlags !== undefined;
/** A lost entry has no figures, and no review, until its race closes. */
export const lacksReview = (game: Played): boolean =>
  game.threeBV !== undefined && game.status !== "over" && !isReviewed(game);

export const levelIn = ({ size }: Played) => size && levelOf(size);

export const setsRecords = (game: Played): boolean =>
  game.kind === "game" && game.part === "alone" && isDecided(game) && levelIn(game) !== "custom";

export const speedOf = ({ solvedThreeBV, elapsedMs }: Played): number | undefined =>
  solvedThreeBV !== undefined && elapsedMs ? (1000 * solvedThreeBV) / elapsedMs : undefined;

export const efficiencyOf = ({ solvedThreeBV, clicks }: Played): number | undefined =>
  solvedThreeBV !== undefined && clicks
    ? solvedThreeBV / (clicks[0] + clicks[1] + clicks[2])
    : undefined;
