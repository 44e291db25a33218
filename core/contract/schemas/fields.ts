// Each field's error is what it allows, worded to follow "must be".
import * as z from "zod";
import { LIMITS } from "../limits";
import { isName, tidyName } from "../names";

const NUMERAL = /^\s*[+-]?\d{1,16}(\.0+)?\s*$/;
const TRUTHS = new Map<unknown, boolean>([
  ["true", true],
  ["false", false],
]);

const asNumber = (input: unknown) =>
  typeof input === "string" && NUMERAL.test(input) ? Number(input) : input;
const asWord = (input: unknown) => (typeof input === "string" ? input.trim().toLowerCase() : input);

export function wholeNumber(least: number, most?: number) {
  const range = most === undefined ? `, ${least} or more` : ` from ${least} to ${most}`;
  const error = `a whole number${range}`;
  const atLeast = z.int({ error }).min(least, { error });
  return z.preprocess(asNumber, most === undefined ? atLeast : atLeast.max(most, { error }));
}

/** Its range is the board's, which the room checks and names. */
export const coordinate = z.preprocess(
  asNumber,
  z.int({ error: "a whole number, counted from 0" }).describe("Counted from 0."),
);

export const spread = z.preprocess(asNumber, z.literal([8, 4], { error: "8 or 4" }));

export const yesOrNo = z.preprocess(
  (input) => TRUTHS.get(asWord(input)) ?? input,
  z.boolean({ error: "true or false" }),
);

export function oneOf<const Word extends string>(words: readonly [Word, ...Word[]]) {
  const spelled = new Map<unknown, Word>(words.map((word) => [word.toLowerCase(), word]));
  const error = `one of ${words.join(", ")}`;
  return z.preprocess((input) => spelled.get(asWord(input)) ?? input, z.enum(words, { error }));
}

export function text(longest: number) {
  const error = `a text of 1 to ${longest} characters`;
  return z.string({ error }).min(1, { error }).max(longest, { error });
}

const NAME = `1 to ${LIMITS.nameLength} characters, not all invisible, with no control or direction-override character`;

export const name = z
  .string({ error: NAME })
  .overwrite(tidyName)
  .refine(isName, { error: NAME })
  .describe(`${NAME}.`);

const SEED = `a whole number or a text of 1 to ${LIMITS.seedLength} characters`;
const isSeed = (seed: string) =>
  seed !== "" &&
  seed.length <= 2 * LIMITS.seedLength &&
  Array.from(seed).length <= LIMITS.seedLength;

export const seed = z
  .union([z.int({ error: SEED }), z.string()], { error: SEED })
  .transform((input) => String(input).normalize("NFC"))
  .refine(isSeed, { error: SEED });

/** A board as one text or as its rows; core/formats reads what is in it. */
export const boardText = z.union([z.string(), z.array(z.string({ error: "a text" }))], {
  error: "a text or an array of rows",
});

/** An object that refuses a field that it does not know, so that a typo never gives a default. */
export function fields<Shape extends z.ZodRawShape>(shape: Shape) {
  const allowed = Object.keys(shape).join(", ") || "none";
  return z.strictObject(shape, {
    error: ({ code }) =>
      code === "unrecognized_keys" ? allowed : `an object (fields: ${allowed})`,
  });
}
