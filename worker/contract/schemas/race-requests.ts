import * as z from "zod";
import { fields } from "./fields";
import { cellFields, layoutField, sizeFields } from "./game-requests";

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
