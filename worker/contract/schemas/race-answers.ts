import * as z from "zod";
import { GAME_STATUSES } from "../words";
import { count, openWord, pageUrl } from "./answers";

export const standing = z
  .object({
    rank: count.nullable().describe("Only an unassisted win has one."),
    entry: count.describe("The place in the order of entry, from 1."),
    name: z.string(),
    status: openWord(GAME_STATUSES),
    elapsedMs: count.nullable().describe("Null while it is being played."),
    assisted: z.boolean(),
    gameId: z.string().nullable().describe("Null until the race closes."),
  })
  .meta({ id: "Standing" });

export const race = z
  .object({
    id: z.string(),
    url: pageUrl,
    height: count,
    width: count,
    mines: count,
    noGuess: z.boolean(),
    closesAt: z.string().describe("An ISO time."),
    closed: z.boolean(),
    targetMs: count.nullable().describe("The time to beat, for a race made from a won game."),
    entries: count,
    standings: z.array(standing),
    next: count.nullable().describe("The following page's `after`."),
  })
  .meta({ id: "Race" });
