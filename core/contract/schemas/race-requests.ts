import * as z from "zod";
import { fields, name, wholeNumber, yesOrNo } from "./fields";
import { cellFields, layoutField, sizeFields } from "./game-requests";
import { pageQuery } from "./plain-requests";

export const newRace = fields({
  ...sizeFields,
  layout: layoutField,
  start: fields(cellFields)
    .optional()
    .describe("With a layout: the safe cell that every entry starts from."),
  fromGame: z
    .string({ error: "the id of a finished game" })
    .optional()
    .describe("The id of a finished game."),
}).meta({ id: "NewRace" });

export const newEntry = fields({
  name,
  practice: yesOrNo.optional().describe("Such an entry is never ranked."),
}).meta({ id: "NewEntry" });

export const raceQuery = fields({ ...pageQuery.shape, entry: wholeNumber(1).optional() });
