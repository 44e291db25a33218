import { mapped, type Result } from "../../../core/contract/result";
import { nothing } from "../../../core/contract/schemas/plain-requests";
import { newEntry } from "../../../core/contract/schemas/race-requests";
import * as requests from "../../../core/contract/schemas/report";
import type { Game } from "../../../core/contract/types";
import type { Env } from "../../rooms/env";
import { uploadOrder } from "../../rooms/game/orders";
import { ask } from "../../rooms/shared/ask";
import type { Caller } from "../../rooms/shared/room";
import { operation } from "../operation";
import { enter } from "./races";

/** A Worker may call only so many objects. Whoever is left partway asks again. */
const MOST_HOPS = 20;

async function latestAfter(env: Env, first: string, caller: Caller): Promise<Result<Game>> {
  let found = await ask(env.GAMES, first, (room) => room.successors(caller));
  let later = found.ok ? found.value.successors : [];
  for (let hops = 0; later.length > 0 && hops < MOST_HOPS; hops++) {
    const next = await ask(env.GAMES, later[0]!, (room) => room.successors(caller));
    if (!next.ok && next.refusal.code !== "not_found") return next;
    if (next.ok) found = next;
    later = next.ok ? next.value.successors : later.slice(1);
  }
  return mapped(found, ({ game }) => game);
}

/** The routes of the site's own pages. The API's description leaves them out. */
export const PAGE_OPERATIONS = [
  operation({
    name: "uploadGame",
    method: "post",
    path: "/games/:id/upload",
    noun: "game",
    summary: "Store a game that a page made, unless it is stored, and take its report",
    key: "required",
    allowance: "CREATIONS",
    body: requests.upload,
    async handle({ env, id, caller, body: { game, ...report } }) {
      const order = uploadOrder(id, caller.key, game);
      return order.ok
        ? ask(env.GAMES, id, (room) => room.upload(caller, order.value, report))
        : order;
    },
    handleLargeBatch: ({ env, id, caller, body }) =>
      ask(env.GAMES, id, (room) => room.uploadFromBytes(caller, id, body)),
  }),
  operation({
    name: "reportToGame",
    method: "post",
    path: "/games/:id/report",
    noun: "game",
    summary: "Take a page's commands, and confirm the game",
    key: "required",
    allowance: "MOVES",
    body: requests.report,
    handle: ({ env, id, caller, body }) => ask(env.GAMES, id, (room) => room.report(caller, body)),
    handleLargeBatch: ({ env, id, caller, body }) =>
      ask(env.GAMES, id, (room) => room.reportFromBytes(caller, body)),
  }),
  operation({
    name: "dealEntry",
    method: "post",
    path: "/races/:id/dealt/entries",
    noun: "race",
    summary: "Enter a race, and hand the page its game in the same round trip",
    allowance: "CREATIONS",
    body: newEntry,
    status: 201,
    async handle(call) {
      const entered = await enter(call, true);
      if (!entered.ok) return entered;
      const { id, key, entry } = entered.value;
      const dealt = await ask(call.env.GAMES, id, (room) => room.deal({ ...call.caller, key }));
      return mapped(dealt, (confirmed) => ({ id, key, entry, confirmed }));
    },
  }),
  operation({
    name: "dealRound",
    method: "post",
    path: "/parties/:id/dealt",
    noun: "party",
    summary: "Hand the page its game in the latest round, once the countdown has ended",
    key: "required",
    allowance: "MOVES",
    body: nothing,
    handle: ({ env, id, caller }) => ask(env.PARTIES, id, (room) => room.deal(caller)),
  }),
  operation({
    name: "readLatestGame",
    method: "get",
    path: "/games/:id/latest",
    noun: "game",
    summary: "Follow a line of rematches, also past games that were deleted",
    handle: ({ env, id, caller }) => latestAfter(env, id, caller),
  }),
  operation({
    name: "summonPlayers",
    method: "post",
    path: "/games/:id/summons",
    noun: "game",
    summary: "Call the pages that are still here on to the latest game",
    key: "required",
    allowance: "MOVES",
    body: nothing,
    status: 204,
    handle: ({ env, id, caller }) => ask(env.GAMES, id, (room) => room.summon(caller)),
  }),
];
