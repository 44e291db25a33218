import * as z from "zod";
import { LIMITS } from "../limits";
import { fields, name, wholeNumber } from "./fields";
import { client, moves, ref } from "./game-requests";
import { reportFields } from "./report";

const place = wholeNumber(0, LIMITS.side - 1);

export const clientMessage = z.discriminatedUnion(
  "type",
  [
    fields({
      type: z.literal("join"),
      key: z.string({ error: "a text" }).nullish(),
      name: name.nullish(),
      client: client.nullish(),
    }),
    fields({ type: z.literal("moves"), ref, moves }),
    fields({ type: z.literal("report"), ...reportFields }),
    fields({ type: z.literal("pointer"), cell: fields({ row: place, column: place }).nullable() }),
  ],
  {
    error: ({ code }) => (code === "invalid_union" ? "one of join, moves, pointer" : "an object"),
  },
);

export const refOnly = z.object({ ref });
