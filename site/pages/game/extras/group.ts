// The way from a shared game to the one after it.
import type { Address } from "../../../../core/client/client";
import { ok } from "../../../../core/contract/result";
import type { Settings } from "../../../../core/contract/settings";
import type { Game, Problem } from "../../../../core/contract/types";
import type { Result } from "../../../../core/domain/result";
import { api } from "../../../browser";
import type { GameSession } from "../../../play/session/session";
import { notify } from "../../../ui/notices";
import { extrasText } from "./text";

type Found = Promise<Result<Game, Problem>>;

/** The game that the players of this one are at by now. */
export async function latestAfter(id: string): Found {
  const latest = await api.readLatestGame({ id });
  return latest.ok && latest.value.id !== id && latest.value.rematchId
    ? latestAfter(latest.value.id)
    : latest;
}

/** Whether nobody but its maker has been seen at this game. */
export const hasNoCompany = (session: GameSession): boolean =>
  session.sync.peek().isMaker &&
  !session.presence.hasOthers.peek() &&
  session.state()?.movers.every((mover) => mover === session.playerId) === true;

const isUnplayed = (game: Game, settings: Settings) =>
  game.status === "ready" &&
  Object.entries(settings).every(([name, value]) => game[name as keyof Settings] === value);

/**
 * Makes the group's next game, and calls everyone to it, wherever in their line of games they are.
 * Where the others are in the middle of a later one, it is that game that is joined.
 */
export async function leadOn(from: Address, hasMovedOn: boolean, settings: Settings): Found {
  const request = { ...settings, lives: settings.lives ?? undefined };
  const latest = hasMovedOn ? await latestAfter(from.id) : null;
  if (latest && !latest.ok) return latest;
  if (!latest || latest.value.id === from.id) return api.rematchGame(from, request);
  if (latest.value.status === "playing") {
    notify(extrasText().underWay);
    return latest;
  }
  const next = isUnplayed(latest.value, settings)
    ? latest
    : await api.rematchGame({ ...from, id: latest.value.id }, request);
  if (!next.ok) return next;
  await api.summon(from);
  return ok(next.value);
}
