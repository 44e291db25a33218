import type { Game } from "./types";

/** What the whole board of a lost game would have taken at its speed. */
export function estimatedMsOf({ status, elapsedMs, score }: Game): number | null {
  if (status !== "lost" || !score?.solvedThreeBV) return null;
  return (elapsedMs * score.threeBV) / score.solvedThreeBV;
}
