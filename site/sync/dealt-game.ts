// The ways into a contest's game. The room's first answer holds the board, so play needs no second.
import { Replica } from "../../core/client/game/replica";
import { ok } from "../../core/contract/result";
import type { Party, Problem } from "../../core/contract/types";
import type { Result } from "../../core/domain/result";
import type { Deal } from "../../core/engine/game/sync";
import { gameIdOf } from "../../core/random/tokens";
import type { Device } from "./device";
import { restoreGame } from "./open-game";
import { SyncedGame } from "./synced-game";

/** It follows from the key, so that all of a player's tabs and devices are one player. */
const playerIdOf = (key: string) => gameIdOf(`player ${key}`).slice(0, 11);

/** The browser's own copy comes first: it may hold moves that the room lacks. */
export async function takeDeal(
  device: Device,
  { id, confirmed }: Deal,
  key: string,
): Promise<SyncedGame> {
  const receivedAt = device.platform.clock.wall();
  const restored = await restoreGame(device, id);
  if (restored?.key === key) return restored;
  const replica = Replica.joining(id, playerIdOf(key), confirmed, receivedAt);
  const game = new SyncedGame(device, replica, key, {});
  void game.save();
  return game;
}

/** A game that was dealt before: to this browser, or to the player's other tab or device. */
export async function resumeGame(
  device: Device,
  id: string,
  key: string,
): Promise<Result<SyncedGame, Problem>> {
  const restored = await restoreGame(device, id);
  if (restored?.key === key) return ok(restored);
  const report = { playerId: playerIdOf(key), now: device.platform.clock.wall(), commands: [] };
  const told = await device.network.api.reportToGame({ id, key }, report);
  return told.ok ? ok(await takeDeal(device, { id, confirmed: told.value }, key)) : told;
}

/** A game in a party's round. Asked for in the countdown, it comes with the start. */
export async function joinRound(
  device: Device,
  { id, gameId }: Pick<Party, "id" | "gameId">,
  key: string,
): Promise<Result<SyncedGame, Problem>> {
  const restored = gameId ? await restoreGame(device, gameId) : undefined;
  if (restored?.key === key) return ok(restored);
  const dealt = await device.network.api.dealRound({ id, key });
  return dealt.ok ? ok(await takeDeal(device, dealt.value, key)) : dealt;
}

/** The moves that were held back go first, so that the entry ends as its player saw it. */
export async function giveUp(game: SyncedGame): Promise<Result<unknown, Problem>> {
  const reported = await game.catchUp();
  if (!reported.ok) return reported;
  const answer = await game.device.network.api.resignEntry(game.address());
  return answer.ok ? game.report() : answer;
}
