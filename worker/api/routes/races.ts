import { invalid, ok, type Result } from "../../contract/result";
import { createdEntry } from "../../contract/schemas/game-answers";
import { naming, pageQuery } from "../../contract/schemas/plain-requests";
import { race } from "../../contract/schemas/race-answers";
import { newRace } from "../../contract/schemas/race-requests";
import { DEFAULT_SETTINGS } from "../../contract/settings";
import type { CreatedEntry, RaceRequest } from "../../contract/types";
import type { Env } from "../../rooms/env";
import type { NewRace } from "../../rooms/race/create";
import { ask } from "../../rooms/shared/ask";
import { notFound } from "../../rooms/shared/room";
import { hashOf, isId, newId, newKey } from "../../rooms/shared/tokens";
import { operation } from "../operation";
import { boardOrder } from "./board-order";
import { withKey } from "./credentials";
import { askRace } from "./daily";
import { liveOperation } from "./live";

async function raceOrder(
  env: Env,
  { fromGame, ...request }: RaceRequest,
): Promise<Result<Omit<NewRace, "id">>> {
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
async function enter(
  env: Env,
  raceId: string,
  name: string,
  origin: string,
): Promise<Result<CreatedEntry>> {
  const invitation = await askRace(env, raceId, (room) => room.invite());
  if (!invitation.ok) return invitation;
  const { course, ...link } = invitation.value;
  const [id, key] = [newId(), newKey()];
  const moves = [{ action: "open", ...course.start } as const];
  const order = {
    id,
    keyHash: hashOf(key),
    settings: course.settings,
    layout: course.layout,
    race: link,
    moves,
  };
  const game = await ask(env.GAMES, id, (room) => room.create(order, origin));
  if (!game.ok) return game;
  const standing =
    game.value.status === "won"
      ? ({ status: "won", elapsedMs: 0 } as const)
      : ({ status: "playing", elapsedMs: null } as const);
  const entry = await ask(env.RACES, link.id, (room) =>
    room.list({ name, gameId: id, assisted: false, ...standing }),
  );
  return entry.ok ? ok({ ...withKey(game.value, key), entry: entry.value }) : entry;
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
    answer: race,
    problems: ["not_found", "game_not_over", "race_entry", "no_guess_impossible"],
    locationOf: ({ id }) => `/races/${id}`,
    async handle({ env, caller, body }) {
      const order = await raceOrder(env, body);
      const id = newId();
      return order.ok
        ? ask(env.RACES, id, (room) => room.create({ id, ...order.value }, caller.origin))
        : order;
    },
  }),
  operation({
    name: "readRace",
    method: "get",
    path: "/races/:id",
    noun: "race",
    summary: "Read a race and a page of its standings",
    description:
      "The id daily stands for the race of the current UTC day. after is how many standings to skip.",
    query: pageQuery,
    answer: race,
    handle: ({ env, id, caller, query }) =>
      askRace(env, id, (room) => room.read(caller.origin, query.after)),
  }),
  operation({
    name: "enterRace",
    method: "post",
    path: "/races/:id/entries",
    noun: "race",
    summary: "Enter a race",
    description: "It answers with a game of your own, its start cell open and its clock running.",
    allowance: "CREATIONS",
    body: naming,
    status: 201,
    answer: createdEntry,
    problems: ["race_closed", "limit_reached"],
    locationOf: ({ id }) => `/games/${id}`,
    handle: ({ env, id, caller, body }) => enter(env, id, body.name, caller.origin),
  }),
  liveOperation(
    "race",
    "The server sends race, with the first page of standings, at once and after changes.",
    (env, id, request) => askRace(env, id, (room) => room.fetch(request)),
  ),
];
