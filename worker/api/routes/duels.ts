import type * as z from "zod";
import { invalid, ok, type Result } from "../../../core/contract/result";
import * as answers from "../../../core/contract/schemas/duel-answers";
import * as requests from "../../../core/contract/schemas/duel-requests";
import { naming, nothing } from "../../../core/contract/schemas/plain-requests";
import type { DuelActionRequest } from "../../../core/contract/types";
import { both } from "../../../core/domain/duel/seat";
import { orderFor } from "../../../core/engine/duel/state";
import { seatingOf } from "../../rooms/duel/record";
import { ask } from "../../rooms/shared/ask";
import { hashOf } from "../../rooms/shared/tokens";
import { operation } from "../operation";
import { playUrlOf } from "./credentials";
import { liveOperation } from "./live";

function actionOf({
  action,
  row,
  column,
  version,
}: z.output<typeof requests.duelAction>): Result<DuelActionRequest> {
  if (action !== "dig") {
    return (row ?? column) === undefined
      ? ok({ action, version })
      : invalid(`row and column go with dig, not with ${action}.`);
  }
  if (row === undefined || column === undefined) return invalid("dig needs both row and column.");
  return ok({ action, row, column, version });
}

export const DUEL_OPERATIONS = [
  operation({
    name: "createDuel",
    method: "post",
    path: "/duels",
    summary: "Create a duel",
    description: "A computer in seat 0 has acted by the time of the answer.",
    allowance: "CREATIONS",
    body: requests.newDuel,
    status: 201,
    answer: answers.createdDuel,
    locationOf: ({ id }) => `/duels/${id}`,
    async handle({ env, caller, body, mint }) {
      const order = orderFor(mint().id, body);
      if (!order.ok) return order;
      const keys = both(body.fighters, ({ computer }, seat) =>
        computer ? null : mint(`${seat}`).key,
      );
      const keyHashes = both(keys, (key) => key && hashOf(key));
      const duel = await ask(env.DUELS, order.value.id, (room) =>
        room.create(seatingOf(order.value, keyHashes), caller),
      );
      if (!duel.ok) return duel;
      const playUrls = both(keys, (key) => key && playUrlOf(duel.value.url, key));
      return ok({ ...duel.value, keys, playUrls });
    },
  }),
  operation({
    name: "readDuel",
    method: "get",
    path: "/duels/:id",
    noun: "duel",
    summary: "Read a duel",
    description: "A fighter's key tells their seat, and takes it: they have then joined.",
    key: "optional",
    answer: answers.duel,
    handle: ({ env, id, caller }) => ask(env.DUELS, id, (room) => room.read(caller)),
  }),
  operation({
    name: "actInDuel",
    method: "post",
    path: "/duels/:id/actions",
    noun: "duel",
    summary: "Act, dig or resign",
    description: "The answer includes the computer's reply. Resigning needs no turn.",
    allowance: "MOVES",
    key: "required",
    body: requests.duelAction,
    answer: answers.duel,
    problems: [
      "game_over",
      "stale_version",
      "not_your_turn",
      "cooling_down",
      "not_enough_mana",
      "cannot_dig",
    ],
    async handle({ env, id, caller, body }) {
      const action = actionOf(body);
      return action.ok ? ask(env.DUELS, id, (room) => room.act(caller, action.value)) : action;
    },
  }),
  operation({
    name: "nameFighter",
    method: "post",
    path: "/duels/:id/name",
    noun: "duel",
    summary: "Name your own fighter",
    allowance: "MOVES",
    key: "required",
    body: naming,
    answer: answers.duel,
    problems: ["limit_reached"],
    handle: ({ env, id, caller, body }) =>
      ask(env.DUELS, id, (room) => room.rename(caller, body.name)),
  }),
  operation({
    name: "rematchDuel",
    method: "post",
    path: "/duels/:id/rematch",
    noun: "duel",
    summary: "Start the next duel, with the seats swapped",
    description: "Each key follows its fighter. Asking again gives that same duel.",
    allowance: "CREATIONS",
    key: "required",
    body: nothing,
    answer: answers.duel,
    problems: ["game_not_over"],
    handle: ({ env, id, caller }) => ask(env.DUELS, id, (room) => room.rematch(caller)),
  }),
  operation({
    name: "deleteDuel",
    method: "delete",
    path: "/duels/:id",
    noun: "duel",
    summary: "Delete a duel",
    description: "It takes either fighter's key. A rematch is a duel of its own, and stays.",
    key: "required",
    status: 204,
    handle: ({ env, id, caller }) => ask(env.DUELS, id, (room) => room.remove(caller)),
  }),
  liveOperation(
    "duel",
    "The server sends duel at once and after every change. It needs no key.",
    (env, id, request) => ask(env.DUELS, id, (room) => room.fetch(request)),
  ),
];
