import * as z from "zod";
import { USUAL } from "../../domain/duel/terms";
import { LIMITS } from "../limits";
import { DEFAULT_STRENGTH, FIGHT_ACTIONS, STRENGTHS } from "../words";
import { coordinate, fields, name, oneOf, wholeNumber, yesOrNo } from "./fields";

const fighter = fields({
  name: name.nullish(),
  health: wholeNumber(1, LIMITS.duelHealth).default(USUAL.health),
  mana: wholeNumber(0, LIMITS.duelMana)
    .optional()
    .describe(`${USUAL.mana} by default, and ${USUAL.manaOnMinefield} in a minefield duel.`),
  computer: yesOrNo.default(false),
  strength: oneOf(STRENGTHS)
    .optional()
    .describe(`For a computer alone; ${DEFAULT_STRENGTH} by default.`),
}).meta({ id: "NewFighter" });

export const newDuel = fields({
  fighters: z
    .tuple([fighter, fighter], { error: "an array of two fighters" })
    .describe("At least one is human."),
  turns: wholeNumber(1, LIMITS.duelTurns).default(USUAL.turns),
  minefield: yesOrNo.default(false).describe("Whether mana is dug from a minefield."),
}).meta({ id: "NewDuel" });

export const duelAction = fields({
  action: oneOf([...FIGHT_ACTIONS, "dig", "resign"]),
  row: coordinate.optional().describe("For dig alone."),
  column: coordinate.optional().describe("For dig alone."),
  version: wholeNumber(0)
    .optional()
    .describe("The version that was seen, so that a resent action never counts twice."),
}).meta({ id: "DuelAction" });
