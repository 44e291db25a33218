import { pathLength, type PlayRecord } from "../../../core/formats/replays/replay";
import { allOf } from "../../../core/player/facts";
import { idFrom } from "../../../core/random/tokens";
import { device } from "../../browser";
import { restoreGame } from "../../sync/open-game";
import type { SyncedGame } from "../../sync/synced-game";
import { gameAfter, recipeFor } from "./fixed-board";

/** Another program's replay as a game of ours, made only once. Its player's name goes to no game's room. */
export async function gameOfReplay(
  { layout, lives, clicks, trail }: Required<PlayRecord>,
  player: string | null,
): Promise<SyncedGame> {
  const fingerprint = idFrom(JSON.stringify([layout, clicks]));
  await device.ready;
  const known = allOf(device.ledger.facts, "played").find(
    (game) => game.fingerprint === fingerprint,
  );
  const restored = known && (await restoreGame(device, known.id));
  if (restored) return restored;
  const recipe = recipeFor(layout);
  const game = gameAfter({ ...recipe, settings: { ...recipe.settings, lives } }, clicks, {
    replayOf: player ?? "",
    fingerprint,
    trail: { points: trail.flat().map(Math.round), pathPx: pathLength(trail) },
  });
  // It is refused unless the file ends in mid-game.
  game.give({ type: "pause", paused: true });
  return game;
}
