import { mapped } from "../../../core/contract/result";
import { createdParty, party, seat } from "../../../core/contract/schemas/party-answers";
import { partyPlan, removal } from "../../../core/contract/schemas/party-requests";
import { naming, nothing } from "../../../core/contract/schemas/plain-requests";
import type { PartyCommand } from "../../../core/engine/party/decide";
import { ask } from "../../rooms/shared/ask";
import { hashOf } from "../../rooms/shared/tokens";
import { type Call, operation } from "../operation";
import { liveOperation } from "./live";

const give = ({ env, id, caller }: Call<unknown, unknown>, command: PartyCommand) =>
  ask(env.PARTIES, id, (room) => room.command(caller, command));

const COMMAND = { method: "post", noun: "party", key: "required", answer: party } as const;

export const PARTY_OPERATIONS = [
  operation({
    name: "createParty",
    method: "post",
    path: "/parties",
    summary: "Create a party",
    description: "By level or size, no-guess unless noGuess is false. Its key is the host's.",
    allowance: "CREATIONS",
    body: partyPlan,
    status: 201,
    answer: createdParty,
    problems: ["no_guess_impossible"],
    locationOf: ({ id }) => `/parties/${id}`,
    async handle({ env, caller, body, mint }) {
      const { id, key } = mint();
      const made = await ask(env.PARTIES, id, (room) => room.create(id, body, { ...caller, key }));
      return mapped(made, (created) => ({ ...created, key }));
    },
  }),
  operation({
    name: "joinParty",
    method: "post",
    path: "/parties/:id/players",
    noun: "party",
    summary: "Join a party, at any time",
    description:
      "The key in the answer also plays each of the player's games. A host who plays sends the host's key, and the new one then hosts too.",
    key: "optional",
    allowance: "CREATIONS",
    body: naming,
    status: 201,
    answer: seat,
    problems: ["wrong_key", "limit_reached"],
    async handle({ env, id, caller, body, mint }) {
      const { key } = mint(id);
      const seated = await ask(env.PARTIES, id, (room) =>
        room.join(caller, body.name, hashOf(key)),
      );
      return mapped(seated, (player) => ({ player, key }));
    },
  }),
  operation({
    ...COMMAND,
    name: "planParty",
    path: "/parties/:id/plan",
    summary: "Change the board, the mode or the rounds to come",
    description: "For the host, between rounds.",
    allowance: "CREATIONS",
    body: partyPlan,
    problems: ["round_under_way", "no_guess_impossible", "limit_reached"],
    handle: (call) => give(call, { type: "plan", request: call.body }),
  }),
  operation({
    ...COMMAND,
    name: "startRound",
    path: "/parties/:id/rounds",
    summary: "Begin the next round's countdown",
    description:
      "For the host. The body changes the plan first. After the last round it begins round 1 again, with no points.",
    allowance: "CREATIONS",
    body: partyPlan,
    problems: ["round_under_way", "no_guess_impossible", "limit_reached"],
    handle: (call) => give(call, { type: "start", request: call.body }),
  }),
  operation({
    name: "readParty",
    method: "get",
    path: "/parties/:id",
    noun: "party",
    summary: "Read a party",
    description: "With a player's key, gameId is that player's game once the round has started.",
    key: "optional",
    answer: party,
    problems: ["wrong_key"],
    handle: ({ env, id, caller }) => ask(env.PARTIES, id, (room) => room.read(caller)),
  }),
  operation({
    ...COMMAND,
    name: "endRound",
    path: "/parties/:id/end",
    summary: "End the round under way",
    description: "For the host. The unfinished are placed by progress.",
    allowance: "MOVES",
    body: nothing,
    handle: (call) => give(call, { type: "stop" }),
  }),
  operation({
    ...COMMAND,
    name: "removePlayer",
    path: "/parties/:id/removals",
    summary: "Remove a player, or leave",
    description: "The host can remove anybody, and a player themselves.",
    allowance: "MOVES",
    body: removal,
    problems: ["limit_reached"],
    handle: (call) => give(call, { type: "remove", player: call.body.player }),
  }),
  operation({
    name: "deleteParty",
    method: "delete",
    path: "/parties/:id",
    noun: "party",
    summary: "Delete a party and the games of all its rounds",
    description: "It takes its maker's key.",
    key: "required",
    status: 204,
    handle: ({ env, id, caller }) => ask(env.PARTIES, id, (room) => room.remove(caller)),
  }),
  {
    ...liveOperation(
      "party",
      "The server sends party at once and after changes. After a join with a key, it is the party as that key reads it.",
      (env, id, request) => ask(env.PARTIES, id, (room) => room.fetch(request)),
    ),
    path: "/parties/:id/live",
  },
];
