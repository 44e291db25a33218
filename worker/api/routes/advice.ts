import * as answers from "../../../core/contract/schemas/analysis-answers";
import * as requests from "../../../core/contract/schemas/game-requests";
import { nothing } from "../../../core/contract/schemas/plain-requests";
import { positionOrder } from "../../../core/requests/analysis";
import { ask } from "../../rooms/shared/ask";
import { clientAddressOf } from "../client-address";
import { operation } from "../operation";

export const ADVICE_OPERATIONS = [
  operation({
    name: "askForHint",
    method: "post",
    path: "/games/:id/hint",
    noun: "game",
    summary: "Analyse this game",
    description: "It plays nothing, and marks the game as assisted.",
    key: "required",
    allowance: "SOLVER_CALLS",
    body: nothing,
    answer: answers.analysis,
    problems: ["game_over"],
    handle: ({ env, id, caller }) => ask(env.GAMES, id, (room) => room.hint(caller)),
  }),
  operation({
    name: "reviewGame",
    method: "get",
    path: "/games/:id/review",
    noun: "game",
    summary: "Judge each open and chord of a finished game",
    key: "optional",
    allowance: "SOLVER_CALLS",
    answer: answers.review,
    problems: ["game_not_over"],
    handle: ({ env, id, caller }) => ask(env.GAMES, id, (room) => room.review(caller)),
  }),
  operation({
    name: "analysePosition",
    method: "post",
    path: "/analysis",
    summary: "Analyse any position",
    description: "The chance of a mine in each cell, and the best cell to open. Nothing is stored.",
    allowance: "SOLVER_CALLS",
    body: requests.position,
    answer: answers.analysis,
    problems: ["impossible_position"],
    async handle({ env, request, body }) {
      const position = positionOrder(body);
      if (!position.ok) return position;
      const { mines, board } = position.value;
      // An object for each address, so that a busy client keeps only itself waiting.
      return ask(env.ANALYSES, clientAddressOf(request) ?? "local", (room) =>
        room.analyse(mines, board),
      );
    },
  }),
];
