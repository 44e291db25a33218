// The ways into a game.
import { isRunning } from "../../core/client/game/copy";
import { type Recipe, Replica } from "../../core/client/game/replica";
import { ok } from "../../core/contract/result";
import type { Game, Problem } from "../../core/contract/types";
import type { Result } from "../../core/domain/result";
import { factAbout } from "../../core/player/facts";
import { drawId, drawKey, gameIdOf } from "../../core/random/tokens";
import { secureRandom } from "../random";
import type { GameNotes } from "../store/saved-game";
import type { Device } from "./device";
import { isOnAnotherScreen } from "./other-tabs";
import { SyncedGame } from "./synced-game";

type Opened = Promise<Result<SyncedGame, Problem>>;

const newPlayerId = () => drawId(secureRandom).slice(0, 11);

/** A game of one's own. Nothing is stored or sent until something happens in it. */
export function draftGame(device: Device, recipe: Recipe, notes: GameNotes = {}): SyncedGame {
  const key = drawKey(secureRandom);
  const unplayed = { confirmed: null, skewMs: 0, commands: [] };
  const replica = new Replica({ id: gameIdOf(key), playerId: newPlayerId(), recipe, ...unplayed });
  return new SyncedGame(device, replica, key, notes);
}

/** A game that the API has just shown. */
export function watchGame(device: Device, view: Game): SyncedGame {
  const now = device.platform.clock.wall();
  const told = { revision: 0, refs: [], now, game: { view } };
  return new SyncedGame(device, Replica.joining(view.id, newPlayerId(), told, now), undefined, {});
}

/** From the browser's own copy, if it has one. */
export async function restoreGame(device: Device, id: string): Promise<SyncedGame | undefined> {
  await device.ready;
  const saved = await device.games.load(id);
  if (!saved) return undefined;
  const game = new SyncedGame(device, new Replica(saved), saved.key, saved);
  // A page pauses a lone game as it leaves. So one that runs with no page was left by a crash.
  const isLone = game.replica.copy().state?.shared === false;
  if (isLone && isRunning(game.view()) && !(await isOnAnotherScreen(game)))
    game.give({ type: "pause", paused: true }, game.lastCommandAt());
  return game;
}

async function joinGame(device: Device, id: string, key: string, notes: GameNotes): Opened {
  const { clock, playerName } = device.platform;
  // A game that was begun on another device goes on as the same player's.
  const playerId = factAbout(device.ledger.facts, "played", id)?.playerId ?? newPlayerId();
  const report = {
    playerId,
    name: playerName.peek() || undefined,
    now: clock.wall(),
    commands: [],
  };
  const answer = await device.network.api.reportToGame({ id, key }, report);
  if (!answer.ok) return answer;
  const replica = Replica.joining(id, playerId, answer.value, clock.wall());
  const game = new SyncedGame(device, replica, key, notes);
  game.confirm(answer.value);
  void game.save();
  return ok(game);
}

/** From the browser's own copy; or else with a key that fits, the ledger's first; or else to watch. */
export async function openGame(device: Device, id: string, key?: string, notes = {}): Opened {
  const restored = await restoreGame(device, id);
  if (restored) return ok(restored);
  let wrongKey: Problem | null = null;
  for (const each of new Set([device.ledger.keyTo(id), key].filter((some) => some !== undefined))) {
    const joined = await joinGame(device, id, each, notes);
    if (joined.ok || joined.refusal.code !== "wrong_key") return joined;
    wrongKey = joined.refusal;
  }
  const read = await device.network.api.readGame({ id });
  if (!read.ok) return read;
  const watched = watchGame(device, read.value);
  watched.problem.value = wrongKey;
  return ok(watched);
}
