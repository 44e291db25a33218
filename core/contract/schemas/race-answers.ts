import * as z from "zod";
import { GAME_STATUSES } from "../words";
import { count, openWord, pageUrl } from "./answers";

export const standing = z
  .object({
    rank: count.nullable().describe("Only an unassisted win that is no practice has one."),
    entry: count.describe("The place in the order of entry, from 1."),
    name: z.string(),
    status: openWord(GAME_STATUSES),
    elapsedMs: count.nullable().describe("Null while it is being played."),
    assisted: z.boolean(),
    practice: z.boolean(),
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
    ranked: z.boolean().describe("False where the start cell wins: every entry is then practice."),
    targetMs: count.nullable().describe("The time to beat, for a race made from a won game."),
    entries: count,
    practiceEntries: count,
    sitePlayers: count.describe(
      "Of a daily: how many finished it on the site. They are not listed.",
    ),
    standings: z.array(standing),
    next: count.nullable().describe("The following page's `after`."),
    own: standing.nullable().describe("The standing that the query's `entry` names."),
  })
  .meta({ id: "Race" });

export const createdRace = race
  .extend({
    key: z
      .string()
      .describe("Shown only here. It closes the race early, removes entries, and deletes it."),
  })
  .meta({ id: "CreatedRace" });
