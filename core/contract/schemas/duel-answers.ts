import * as z from "zod";
import { FIGHT_ACTIONS, STRENGTHS } from "../words";
import { boardRows, changedCells, count, openWord, pageUrl } from "./answers";

const seat = z.literal([0, 1]);
const when = { turn: count, fighter: seat };

export const actionOffer = z
  .object({
    action: openWord(FIGHT_ACTIONS),
    min: count,
    max: count,
    manaCost: count,
    coolTime: count,
    waitTurns: count.describe("How many of the fighter's coming turns it must still sit out."),
    usable: z.boolean().describe("Enough mana and no wait, whoever is to act."),
  })
  .meta({ id: "ActionOffer" });

export const fighter = z
  .object({
    name: z.string().nullable(),
    health: count,
    maxHealth: count,
    mana: count,
    defense: count,
    computer: z.boolean(),
    strength: openWord(STRENGTHS).nullable().describe("A computer's; null for a human."),
    joined: z.boolean().describe("Whether the seat is taken: its key has been used."),
    actions: z.array(actionOffer),
  })
  .meta({ id: "Fighter" });

export const logEntry = z
  .union([
    z.object({
      ...when,
      action: openWord(FIGHT_ACTIONS),
      roll: count,
      damage: count,
      blocked: count,
    }),
    z.object({
      ...when,
      action: z.literal("dig"),
      row: count,
      column: count,
      found: z.boolean(),
      cells: changedCells,
      fresh: z.boolean().describe("Whether a new board followed."),
    }),
    z.object({ ...when, action: openWord(["resign"]) }),
  ])
  .meta({ id: "LogEntry" });

export const duel = z
  .object({
    id: z.string(),
    url: pageUrl,
    status: openWord(["playing", "over"]),
    version: count.describe("The log's length."),
    turn: count,
    turns: count,
    toAct: seat.nullable(),
    winner: seat.nullable(),
    seat: seat.nullable().describe("The seat of the key that was sent."),
    rematchId: z.string().nullable(),
    fighters: z.tuple([fighter, fighter]),
    minefield: z.object({ board: boardRows, minesLeft: count, canDig: z.boolean() }).nullable(),
    log: z.array(logEntry),
  })
  .meta({ id: "Duel" });

const oneASeat = z.tuple([z.string().nullable(), z.string().nullable()]);

export const createdDuel = duel
  .extend({
    keys: oneASeat.describe("Shown only here; null for a computer."),
    playUrls: oneASeat,
  })
  .meta({ id: "CreatedDuel" });
