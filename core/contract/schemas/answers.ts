import * as z from "zod";
import { PROBLEMS, type ProblemCode } from "../codes";

/** A word from a list that later releases may extend, so the document does not close it. */
export function openWord<Word extends string>(words: readonly Word[]): z.ZodType<Word> {
  const description = `One of ${words.join(", ")}; later releases may add more.`;
  return z.string().meta({ description }) as z.ZodType as z.ZodType<Word>;
}

export const count = z.int().min(0);
export const pageUrl = z.string().describe("The page to watch.");
export const boardRows = z
  .array(z.string())
  .describe(
    "A text a row: 0-8 open, C covered, F flag, ? question mark; after a loss X is the mine hit, * another mine and ! a wrong flag.",
  );
export const changedCells = z
  .array(z.tuple([count, count, z.string()]))
  .describe("[row, column, symbol], to be applied in order.");

export const problem = z
  .object({
    status: z.int(),
    title: z.string(),
    code: openWord(Object.keys(PROBLEMS) as ProblemCode[]),
    detail: z.string(),
    quota: z
      .boolean()
      .optional()
      .describe("True where the day's allowance is spent, until 00:00 UTC."),
  })
  .meta({ id: "Problem" });
