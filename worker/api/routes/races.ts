import { isDailyId } from "../../../core/contract/dailies";
import { quoted } from "../../../core/contract/quoted";
import { invalid, mapped, ok, refused, type Result } from "../../../core/contract/result";
import { createdEntry, game } from "../../../core/contract/schemas/game-answers";
import { nothing } from "../../../core/contract/schemas/plain-requests";
import { createdRace, race } from "../../../core/contract/schemas/race-answers";
import { newEntry, newRace, raceQuery } from "../../../core/contract/schemas/race-requests";
import { DEFAULT_SETTINGS } from "../../../core/contract/settings";
import type { CreatedEntry, EntryRequest, RaceRequest } from "../../../core/contract/types";
import { mayBeDealt } from "../../../core/engine/game/dealt";
import type { RaceOrder } from "../../../core/engine/race/state";
import { boardOrder } from "../../../core/requests/board-order";
import type { Env } from "../../rooms/env";
import { ask } from "../../rooms/shared/ask";
import { discardGame } from "../../rooms/shared/disposal";
import { notFound } from "../../rooms/shared/room";
import { hashOf, isId } from "../../rooms/shared/tokens";
import { type Call, operation } from "../operation";
import { withKey } from "./credentials";
import { askRace } from "./daily";
import { liveOperation } from "./live";

const DAILY_STAYS = refused(
  "wrong_key",
  "No key deletes a daily race. Its entries can be removed one by one.",
);

async function raceOrder(
  env: Env,
  { fromGame, ...request }: RaceRequest,
): Promise<Result<Omit<RaceOrder, "id">>> {
  if (fromGame !== undefined) {
    const [other] = Object.keys(request);
    if (other) return invalid(`${other} cannot go with fromGame, whose game decides the board.`);
    return isId(fromGame) ? ask(env.GAMES, fromGame, (room) => room.challenge()) : notFound("game");
  }
  const board = boardOrder(request, { ...DEFAULT_SETTINGS, noGuess: true });
  if (!board.ok) return board;
  const [{ settings, layout }, { start }] = [board.value, request];
  if (layout && start) return ok({ settings, fixed: { layout, start } });
  return layout || start
    ? invalid("layout and start go together: send both or neither.")
    : ok({ settings });
}

/** The game is made before it is listed, so that a failure leaves no standing without a game. */
export async function enter(
  call: Call<EntryRequest, unknown>,
  isInPage = false,
): Promise<Result<CreatedEntry>> {
  const { env, caller, body, mint } = call;
  const invitation = await askRace(env, call.id, (room) => room.invite());
  if (!invitation.ok) return invitation;
  const { course, ...link } = invitation.value;
  const { id, key } = mint(link.id);
  const { settings, layout, start } = course;
  const moves = [{ action: "open", ...start } as const];
  const minesInPage = isInPage && mayBeDealt(course);
  const order = { id, keyHash: hashOf(key), settings, layout, race: link, moves, minesInPage };
  const game = await ask(env.GAMES, id, (room) => room.create(order, caller.origin));
  if (!game.ok) return game;
  const listed = await ask(env.RACES, link.id, (room) => room.list({ ...body, gameId: id }));
  // The race has been deleted meanwhile, or this repeats an entry that was removed.
  if (!listed.ok && listed.refusal.code === "not_found") await discardGame(env, id);
  return mapped(listed, (entry) => ({ ...withKey(game.value, key), entry }));
}

export const RACE_OPERATIONS = [
  operation({
    name: "createRace",
    method: "post",
    path: "/races",
    summary: "Create a race",
    description:
      "By level or size (no-guess unless noGuess is false), from a layout with its start, or from a finished game.",
    allowance: "CREATIONS",
    body: newRace,
    status: 201,
    answer: createdRace,
    problems: ["not_found", "game_not_over", "race_entry", "no_guess_impossible"],
    locationOf: ({ id }) => `/races/${id}`,
    async handle({ env, caller, body, mint }) {
      const board = await raceOrder(env, body);
      if (!board.ok) return board;
      const { id, key } = mint();
      const order = { id, keyHash: hashOf(key), ...board.value };
      const made = await ask(env.RACES, id, (room) => room.create(order, caller.origin));
      return mapped(made, (created) => ({ ...created, key }));
    },
  }),
  operation({
    name: "readRace",
    method: "get",
    path: "/races/:id",
    noun: "race",
    summary: "Read a race and a page of its standings",
    description:
      "The ids daily and pocket stand for the two boards of the current UTC day. after is how many standings to skip, and entry names one to give as own.",
    query: raceQuery,
    answer: race,
    handle: ({ env, id, caller, query }) =>
      askRace(env, id, (room) => room.read(caller.origin, query.after, query.entry)),
  }),
  operation({
    name: "enterRace",
    method: "post",
    path: "/races/:id/entries",
    noun: "race",
    summary: "Enter a race",
    description: "It answers with a game of your own, its start cell open and its clock running.",
    allowance: "CREATIONS",
    body: newEntry,
    status: 201,
    answer: createdEntry,
    problems: ["race_closed", "limit_reached"],
    locationOf: ({ id }) => `/games/${id}`,
    handle: (call) => enter(call),
  }),
  operation({
    name: "resignEntry",
    method: "post",
    path: "/games/:id/resign",
    noun: "game",
    summary: "Give up an entry",
    description: "It takes the id and the key of the entry's game, whose status becomes expired.",
    key: "required",
    allowance: "MOVES",
    body: nothing,
    answer: game,
    problems: ["game_over", "race_closed"],
    handle: ({ env, id, caller }) => ask(env.GAMES, id, (room) => room.resign(caller)),
  }),
  operation({
    name: "closeRace",
    method: "post",
    path: "/races/:id/close",
    noun: "race",
    summary: "Close a race early",
    description: "It takes the key from the race's creation. Unfinished entries expire.",
    key: "required",
    allowance: "MOVES",
    body: nothing,
    answer: race,
    handle: ({ env, id, caller }) => askRace(env, id, (room) => room.close(caller)),
  }),
  operation({
    name: "deleteEntry",
    method: "delete",
    path: "/races/:id/entries/:entry",
    noun: "race",
    parts: { entry: { description: "The entry's number.", example: "1" } },
    summary: "Remove an entry and its game",
    description:
      "It takes the race's key or the entry's own. The other entries keep their numbers.",
    key: "required",
    status: 204,
    async handle({ env, id, parts: { entry = "" }, caller }) {
      if (!/^\d+$/.test(entry))
        return invalid(`entry must be a whole number, not ${quoted(entry)}.`);
      return askRace(env, id, (room) => room.removeEntry(caller, Number(entry)));
    },
  }),
  operation({
    name: "deleteRace",
    method: "delete",
    path: "/races/:id",
    noun: "race",
    summary: "Delete a race and its games",
    description: "It takes the key from the race's creation. A daily race cannot be deleted.",
    key: "required",
    status: 204,
    handle: async ({ env, id, caller }) =>
      isDailyId(id) ? DAILY_STAYS : ask(env.RACES, id, (room) => room.remove(caller)),
  }),
  liveOperation(
    "race",
    "The server sends race, with the first page of standings, at once and after changes.",
    (env, id, request) => askRace(env, id, (room) => room.fetch(request)),
  ),
];
