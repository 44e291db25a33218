import type { Report, Stamped } from "../../contract/commands";
import type { Confirmed } from "../../engine/game/sync";
import type { Answer } from "../answer";
import type { Client } from "../client";
import type { Replica } from "./replica";

/** With the largest layout, so many still fit a request that has to outlive its page. */
export const COMMANDS_A_REPORT = 250;

export function reportOf(replica: Replica, now: number, commands: readonly Stamped[]): Report {
  return { playerId: replica.playerId, now: replica.timeAt(now), commands };
}

export interface Sending extends Pick<Report, "name" | "leaving"> {
  readonly key: string;
  readonly now: number;
}

/** Reports the first of the waiting commands over HTTP, with the game itself if the room lacks it. */
export function sendReport(
  client: Client,
  replica: Replica,
  { key, now, ...more }: Sending,
): Promise<Answer<Confirmed>> {
  const commands = replica.queue.waiting().slice(0, COMMANDS_A_REPORT);
  const [address, report] = [
    { id: replica.id, key },
    { ...reportOf(replica, now, commands), ...more },
  ];
  if (replica.isUploaded() || !replica.recipe)
    return client.reportToGame(address, report, more.leaving);
  const { settings, layout } = replica.recipe;
  const game = { ...settings, lives: settings.lives ?? undefined, layout };
  return client.uploadGame(address, { ...report, game }, more.leaving);
}
