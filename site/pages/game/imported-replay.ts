import { pathLength, type PlayRecord } from "../../../core/formats/replays/replay";
import type { KeptGame } from "../../play/session/kept-game";
import { draftGame } from "../../play/session/open";
import { recipeFor } from "./fixed-board";

/** Another program's replay as a game of ours. Its player's name stays in this browser. */
export function gameOfReplay(
  { layout, lives, clicks, trail }: Required<PlayRecord>,
  player: string | null,
): KeptGame {
  const points = trail.flat().map(Math.round);
  const recipe = recipeFor(layout);
  const kept = draftGame(
    { ...recipe, settings: { ...recipe.settings, lives } },
    {
      replayOf: player ?? "",
      trail: { points, pathPx: pathLength(trail) },
    },
  );
  const now = Date.now();
  const began = now - (clicks.at(-1)?.atMs ?? 0);
  for (const { atMs, ...click } of clicks) kept.give({ type: "click", ...click }, began + atMs);
  // It is refused unless the file ends in mid-game.
  kept.give({ type: "pause", paused: true }, now);
  return kept;
}
