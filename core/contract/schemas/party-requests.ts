import * as z from "zod";
import { LONGEST_ROUND_SECONDS } from "../../domain/party/round";
import { LIMITS } from "../limits";
import { PARTY_MODES } from "../words";
import { fields, name, oneOf, text, wholeNumber } from "./fields";
import { client, sizeFields } from "./game-requests";

export const partyPlan = fields({
  ...sizeFields,
  mode: oneOf(PARTY_MODES).optional().describe("A board each, or one for all; race by default."),
  rounds: wholeNumber(1, LIMITS.partyRounds).optional().describe("3 by default."),
  roundSeconds: wholeNumber(1, LONGEST_ROUND_SECONDS)
    .optional()
    .describe("By default a minute, and another for every ten mines."),
}).meta({ id: "PartyPlan" });

export const removal = fields({ player: wholeNumber(1) }).meta({ id: "Removal" });

/** It takes what a game's join does, since a client of games may send that by habit. */
export const partyMessage = fields({
  type: z.literal("join", { error: "join" }),
  key: z.string({ error: "a text" }).nullish(),
  name: name.nullish(),
  client: client.nullish(),
});

const facesRow = text(LIMITS.side).regex(/^[0-8CF?X]*$/, { error: "a row of a board" });

export const claim = fields({
  type: z.literal("progress"),
  gameId: text(LIMITS.clientLength),
  version: wholeNumber(0, LIMITS.storedMoves),
  frozenMs: wholeNumber(0, LONGEST_ROUND_SECONDS * 1000),
  board: z.array(facesRow).max(LIMITS.side),
});
