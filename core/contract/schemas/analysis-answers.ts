import * as z from "zod";
import { REASONS, VERDICTS } from "../words";
import { count, openWord } from "./answers";

const places = z.array(z.tuple([count, count]));

const proofStep = z
  .object({
    numbers: places,
    usesTotal: z.boolean(),
    mines: places,
    safe: places,
    pattern: z.string().nullable().describe('A known shape, such as "1-2-1".'),
  })
  .describe(
    "Its mines and safe cells follow from its numbers, earlier steps and, if used, the total.",
  )
  .meta({ id: "ProofStep" });

export const analysis = z
  .object({
    exact: z.boolean().describe("False past the work budget; a 0 or a 1 is proved even then."),
    probabilities: z.array(z.array(z.number().nullable())),
    move: z.object({ action: z.literal("open"), row: count, column: count }).nullable(),
    mineProbability: z.number().nullable(),
    reason: openWord(REASONS).nullable(),
    because: places,
    steps: z.array(proofStep).describe("The proof of the move, in order; empty for a guess."),
  })
  .meta({ id: "Analysis" });

export const review = z
  .object({
    moves: z.array(
      z.object({
        version: count,
        verdict: openWord(VERDICTS),
        mineProbability: z.number().nullable(),
      }),
    ),
    zini: count.nullable().describe("The board's greedy ZiNi. Null when spread is 4."),
    waste: z.object({
      flags: count.describe("Flags that no chord used."),
      chords: count.describe("Chords that opened nothing."),
      opens: count.describe("Clicks that a chord would have saved."),
    }),
  })
  .meta({ id: "Review" });
