import * as z from "zod";
import { CODE_LENGTH, LEDGER } from "../ledger";

const count = z.int("a whole number").min(0, "0 or more");
const token = z.string("an id").regex(/^[\w-]{1,64}$/, "an id");
const label = z.string("a device's name").max(60, "at most 60 characters");
const code = z.string("a code").length(CODE_LENGTH, "a code");

/** A fact is read no further than its merge needs, so that a newer page's facts pass an older room. */
const fact = z.looseObject(
  {
    type: z.string("a word"),
    id: z.string("an id").min(1, "an id").max(100, "an id"),
    at: z.number("a time"),
  },
  "a fact",
);

const game = z.object({ id: token, version: count, text: z.string("a text") }, "a game");

export const exchange = z.object(
  {
    after: count,
    from: count,
    facts: z.array(fact, "a list"),
    games: z.array(game, "a list").max(LEDGER.mostGames),
    drop: z.array(token, "a list").max(LEDGER.mostGames),
  },
  "an object",
);

export const opening = z.object({ label }, "an object");
export const claim = z.object({ code, label }, "an object");
export const verdict = z.object(
  { code, allows: z.boolean("true or false").optional() },
  "an object",
);
