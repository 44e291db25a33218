import * as z from "zod";
import { LIMITS } from "../limits";
import { BUTTONS, MOVE_ACTIONS } from "../words";
import { fields, name, oneOf, text, wholeNumber, yesOrNo } from "./fields";
import { cellFields, client, lives, rematch } from "./game-requests";

/** Until the year 2255, which keeps every sum of times exact. */
const instant = wholeNumber(0, 9e12);
const ROWS = `at most ${LIMITS.side} rows`;
const layout = z.array(text(LIMITS.side), { error: ROWS }).max(LIMITS.side, { error: ROWS });

const stamp = { client, ref: wholeNumber(1), at: instant };

const command = z.discriminatedUnion(
  "type",
  [
    fields({
      type: z.literal("click"),
      action: oneOf([...MOVE_ACTIONS, "none"]),
      button: oneOf(BUTTONS).optional(),
      ...cellFields,
      layout: layout.optional(),
      layoutId: wholeNumber(0).optional(),
      ...stamp,
    }),
    fields({ type: z.literal("pause"), paused: yesOrNo, ...stamp }),
    fields({ type: z.literal("hint"), ...stamp }),
    fields({ type: z.literal("share"), ...stamp }),
    fields({ type: z.literal("lives"), lives, ...stamp }),
  ],
  { error: "one of click, pause, hint, share, lives" },
);

const COMMANDS = `an array of at most ${LIMITS.batchMoves} commands`;

export const playerId = text(LIMITS.clientLength);

export const reportFields = {
  playerId,
  name: name.nullish(),
  now: instant,
  commands: z.array(command, { error: COMMANDS }).max(LIMITS.batchMoves, { error: COMMANDS }),
  leaving: yesOrNo.optional(),
};

export const report = fields(reportFields);

export const upload = fields({
  ...reportFields,
  game: fields({ ...rematch.shape, layout: layout.optional() }),
});
