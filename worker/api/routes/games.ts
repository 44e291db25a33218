import { invalid, mapped, ok, type Result } from "../../../core/contract/result";
import * as answers from "../../../core/contract/schemas/game-answers";
import * as requests from "../../../core/contract/schemas/game-requests";
import { pageQuery } from "../../../core/contract/schemas/plain-requests";
import type { Game } from "../../../core/contract/types";
import { writeBoardText } from "../../../core/formats/board-text";
import { creationOrder } from "../../rooms/game/orders";
import type { Sender } from "../../rooms/game/play";
import { ask } from "../../rooms/shared/ask";
import { hashOf } from "../../rooms/shared/tokens";
import { operation } from "../operation";
import { withKey } from "./credentials";
import { liveOperation } from "./live";

const textOf = ({ board }: Game) => writeBoardText(board);

function resendIn({ client, ref }: { client?: string; ref?: number }): Result<Sender["resend"]> {
  if (client !== undefined && ref !== undefined) return ok({ client, ref });
  if (client === undefined && ref === undefined) return ok(null);
  return invalid("client and ref go together: send both or neither.");
}

export const GAME_OPERATIONS = [
  operation({
    name: "createGame",
    method: "post",
    path: "/games",
    summary: "Create a game",
    description: "By level (beginner by default), by height, width and mines, or from a layout.",
    allowance: "CREATIONS",
    body: requests.newGame,
    status: 201,
    answer: answers.createdGame,
    problems: ["no_guess_impossible"],
    locationOf: ({ id }) => `/games/${id}`,
    async handle({ env, caller, body, mint }) {
      const { id, key } = mint();
      const order = creationOrder(id, hashOf(key), body);
      if (!order.ok) return order;
      const game = await ask(env.GAMES, id, (room) => room.create(order.value, caller.origin));
      return mapped(game, (made) => withKey(made, key));
    },
    async handleLargeBatch({ env, caller, body, mint }) {
      const { id, key } = mint();
      const game = await ask(env.GAMES, id, (room) =>
        room.createFromBytes(id, hashOf(key), body, caller.origin),
      );
      return mapped(game, (made) => withKey(made, key));
    },
  }),
  operation({
    name: "readGame",
    method: "get",
    path: "/games/:id",
    noun: "game",
    summary: "Read a game",
    description: "Only an entry in an open race needs its key.",
    key: "optional",
    answer: answers.game,
    textOf,
    handle: ({ env, id, caller }) => ask(env.GAMES, id, (room) => room.read(caller)),
  }),
  operation({
    name: "playMoves",
    method: "post",
    path: "/games/:id/moves",
    noun: "game",
    summary: "Play one move or a batch",
    description:
      "A batch is checked whole, cut short where the game ends, and stored all or nothing. With client and ref, a resent request counts once.",
    key: "required",
    allowance: "MOVES",
    body: requests.moves,
    query: requests.resendQuery,
    answer: answers.game,
    problems: ["game_over", "race_closed", "frozen", "limit_reached", "no_guess_impossible"],
    textOf,
    async handle({ env, id, caller, body, query }) {
      const resend = resendIn(query);
      if (!resend.ok) return resend;
      return ask(env.GAMES, id, (room) => room.move(caller, body, resend.value));
    },
    async handleLargeBatch({ env, id, caller, body, query }) {
      const resend = resendIn(query);
      if (!resend.ok) return resend;
      return ask(env.GAMES, id, (room) => room.moveFromBytes(caller, body, resend.value));
    },
  }),
  operation({
    name: "listMoves",
    method: "get",
    path: "/games/:id/moves",
    noun: "game",
    summary: "List the stored moves",
    description: "Those whose version is above after, in pages.",
    key: "optional",
    query: pageQuery,
    answer: answers.movePage,
    handle: ({ env, id, caller, query }) =>
      ask(env.GAMES, id, (room) => room.moves(caller, query.after)),
  }),
  operation({
    name: "listClicks",
    method: "get",
    path: "/games/:id/clicks",
    noun: "game",
    summary: "List every click, wasted ones too",
    description: "Each has its own time and its player. after is how many to skip.",
    key: "optional",
    query: pageQuery,
    answer: answers.clickPage,
    handle: ({ env, id, caller, query }) =>
      ask(env.GAMES, id, (room) => room.clicks(caller, query.after)),
  }),
  operation({
    name: "pauseGame",
    method: "post",
    path: "/games/:id/pause",
    noun: "game",
    summary: "Stop or start the clock",
    description: "A move that changes something also ends a pause.",
    key: "required",
    allowance: "MOVES",
    body: requests.pause,
    answer: answers.game,
    problems: ["game_over", "race_entry", "limit_reached"],
    handle: ({ env, id, caller, body }) =>
      ask(env.GAMES, id, (room) => room.pause(caller, body.paused)),
  }),
  operation({
    name: "readLayout",
    method: "get",
    path: "/games/:id/layout",
    noun: "game",
    summary: "Read where the mines were",
    key: "optional",
    answer: answers.revealedLayout,
    problems: ["game_not_over"],
    handle: ({ env, id, caller }) => ask(env.GAMES, id, (room) => room.layout(caller)),
  }),
  operation({
    name: "rematchGame",
    method: "post",
    path: "/games/:id/rematch",
    noun: "game",
    summary: "Start the next game, for the same key",
    description:
      "It has the same size and rules but for what the body sets. Asking again gives that same game.",
    key: "required",
    allowance: "CREATIONS",
    body: requests.rematch,
    answer: answers.game,
    problems: ["race_entry"],
    handle: ({ env, id, caller, body }) => ask(env.GAMES, id, (room) => room.rematch(caller, body)),
  }),
  operation({
    name: "deleteGame",
    method: "delete",
    path: "/games/:id",
    noun: "game",
    summary: "Delete a game",
    key: "required",
    status: 204,
    problems: ["race_entry"],
    handle: ({ env, id, caller }) => ask(env.GAMES, id, (room) => room.remove(caller)),
  }),
  liveOperation(
    "game",
    "The server sends game, then a change for each stored request. A client sends join with its key, then moves, each answered by done or problem.",
    (env, id, request) => ask(env.GAMES, id, (room) => room.fetch(request)),
  ),
];
