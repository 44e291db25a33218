import * as z from "zod";
import { isDay } from "../days";
import { LIMITS } from "../limits";
import { fields, text, wholeNumber } from "./fields";

const DAY = "a date such as 2027-01-31";

export const groupQuery = fields({
  day: z
    .string({ error: DAY })
    .refine(isDay, { error: DAY })
    .optional()
    .describe("YYYY-MM-DD; by default, the present UTC day."),
});

export const heir = fields({ member: wholeNumber(1) });

const GROUPS = `an array of at most ${LIMITS.groupsPerPlayer} groups`;

export const newTry = fields({
  groups: z
    .array(fields({ id: text(64), key: text(64) }), { error: GROUPS })
    .max(LIMITS.groupsPerPlayer, { error: GROUPS }),
});
