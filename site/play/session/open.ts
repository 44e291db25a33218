// The ways into a game.
import { type Recipe, Replica } from "../../../core/client/game/replica";
import { ok } from "../../../core/contract/result";
import type { Game, Problem } from "../../../core/contract/types";
import type { Result } from "../../../core/domain/result";
import { drawId, drawKey, gameIdOf } from "../../../core/random/tokens";
import { api } from "../../client/api";
import { secureRandom } from "../../random";
import { settings } from "../../store/settings";
import { KeptGame } from "./kept-game";
import { loadGame, type SavedGame } from "./saved-games";

const newPlayerId = () => drawId(secureRandom).slice(0, 11);

/** A game of one's own. Nothing is stored or sent until something happens in it. */
export function draftGame(recipe: Recipe, more: Partial<SavedGame> = {}): KeptGame {
  const key = drawKey(secureRandom);
  const unplayed = { confirmed: null, skewMs: 0, commands: [] };
  return KeptGame.restore({
    id: gameIdOf(key),
    key,
    playerId: newPlayerId(),
    recipe,
    ...more,
    ...unplayed,
  });
}

/** A game that the API has just shown: to watch, or with its key, one whose mines the room keeps. */
export function takeGame(view: Game, key?: string): KeptGame {
  const now = Date.now();
  const told = { revision: 0, refs: [], now, game: { view } };
  const kept = new KeptGame(Replica.joining(view.id, newPlayerId(), told, now), { key });
  kept.save();
  return kept;
}

async function joinGame(id: string, key: string): Promise<Result<KeptGame, Problem>> {
  const [playerId, name] = [newPlayerId(), settings.value.name || undefined];
  const answer = await api.reportToGame(
    { id, key },
    { playerId, name, now: Date.now(), commands: [] },
  );
  if (!answer.ok) return answer;
  const kept = new KeptGame(Replica.joining(id, playerId, answer.value, Date.now()), { key });
  kept.presence.value = answer.value.presence;
  kept.save();
  return ok(kept);
}

/** From the browser's own copy; or else with the first of the keys that fits; or else to watch. */
export async function openGame(
  id: string,
  keys: readonly (string | undefined)[],
): Promise<Result<KeptGame, Problem>> {
  const saved = await loadGame(id);
  if (saved) return ok(KeptGame.restore(saved));
  let wrongKey: Problem | null = null;
  for (const key of new Set(keys.filter((key) => key !== undefined))) {
    const joined = await joinGame(id, key);
    if (joined.ok || joined.refusal.code !== "wrong_key") return joined;
    wrongKey = joined.refusal;
  }
  const read = await api.readGame({ id });
  if (!read.ok) return read;
  const watched = takeGame(read.value);
  watched.problem.value = wrongKey;
  return ok(watched);
}
