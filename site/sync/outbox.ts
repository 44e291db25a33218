// What the server is still to be told of games that are on no screen.
import { rivalSlot } from "../../core/player/contests";
import { factAbout } from "../../core/player/facts";
import type { Errand } from "../store/database";
import type { Device } from "./device";
import { mayRetry } from "./network";
import { restoreGame } from "./open-game";

async function upload(device: Device, id: string): Promise<void> {
  const game = await restoreGame(device, id);
  await game?.post();
  await game?.save();
}

async function deleteOnServer(device: Device, id: string, key: string): Promise<void> {
  const { network, games } = device;
  await network.whenWorthTrying();
  const answer = await network.api.deleteGame({ id, key });
  if (answer.ok || !mayRetry(answer.refusal)) return void (await games.remove(id));
  network.noteFault(answer.refusal);
  return deleteOnServer(device, id, key);
}

/** One at a time, each until the server has answered. */
export async function runErrands(device: Device, errands: readonly [string, Errand][]) {
  for (const [id, errand] of errands) {
    if (errand !== "upload") await deleteOnServer(device, id, errand.deleteWith);
    else if (!device.onScreen.has(id)) await upload(device, id);
  }
}

/** With the keys that it had. A game that this player made also goes from the server, once that answers. */
export async function deleteGame(device: Device, id: string): Promise<boolean> {
  const { ledger, games } = device;
  const key = factAbout(ledger.facts, "played", id)?.isMaker ? ledger.keyTo(id) : undefined;
  const done = await Promise.all([
    ledger.remove(id),
    ledger.keepKey(id, null),
    ledger.keepKey(rivalSlot(id), null),
    games.remove(id, key ? { deleteWith: key } : undefined),
  ]);
  void device.sendOutbox();
  return done.every(Boolean);
}
