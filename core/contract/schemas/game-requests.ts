import * as z from "zod";
import { LEVEL_NAMES } from "../levels";
import { LIMITS } from "../limits";
import { FIRST_OPEN_RULES, GRADES, MOVE_ACTIONS } from "../words";
import {
  boardText,
  coordinate,
  fields,
  oneOf,
  seed,
  spread,
  text,
  wholeNumber,
  yesOrNo,
} from "./fields";

const MOST_MINES = LIMITS.side * LIMITS.side - 1;

export const cellFields = { row: coordinate, column: coordinate };

export const sizeFields = {
  level: oneOf(LEVEL_NAMES).optional(),
  height: wholeNumber(1, LIMITS.side)
    .optional()
    .describe("With width and mines, in place of level."),
  width: wholeNumber(1, LIMITS.side).optional(),
  mines: wholeNumber(1, MOST_MINES).optional().describe("Fewer than the cells."),
  noGuess: yesOrNo.optional().describe("Whether logic alone must be able to finish the board."),
  grade: oneOf(GRADES)
    .nullish()
    .describe("How much logic a no-guess board takes. It implies noGuess; null is any."),
};

export const lives = wholeNumber(1, LIMITS.lives);

const ruleFields = {
  firstOpen: oneOf(FIRST_OPEN_RULES).optional(),
  spread: spread.optional().describe("How many neighbours an opened 0 opens."),
  lives: lives.optional().describe("How many mines it takes to lose; 1 by default."),
};

export const layoutField = boardText
  .optional()
  .describe("A fixed board: rows of * and . characters, MBF in hex, or RAWVF.");

const move = fields({ action: oneOf(MOVE_ACTIONS).default("open"), ...cellFields }).meta({
  id: "Move",
});

export const moves = z
  .union([move, z.array(move).max(LIMITS.batchMoves)], { error: "a move or an array of moves" })
  .transform((given) => (Array.isArray(given) ? given : [given]))
  .meta({ id: "Moves" });

export const newGame = fields({
  ...sizeFields,
  ...ruleFields,
  layout: layoutField,
  seed: seed.optional().describe("The same seed, settings and first cell give the same board."),
  moves: moves.optional().describe("Moves to play at once."),
}).meta({ id: "NewGame" });

export const rematch = fields({ ...sizeFields, ...ruleFields }).meta({ id: "Rematch" });

export const layoutRequest = fields({ layout: boardText });

export const pause = fields({ paused: yesOrNo }).meta({ id: "Pause" });

export const position = fields({
  mines: wholeNumber(1, MOST_MINES).optional().describe("Not needed with a .mine position."),
  board: boardText.describe("Rows of 0-8, C, F and ?, or a .mine position."),
}).meta({ id: "Position" });

export const client = text(LIMITS.clientLength).describe("A random text that names the sender.");
export const ref = wholeNumber(0).describe("The sender's rising number for this request.");

export const resendQuery = fields({ client: client.optional(), ref: ref.optional() });
