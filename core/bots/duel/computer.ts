import type { DuelAction, Fight, Seat } from "../../contract/types";
import type { Strength } from "../../contract/words";
import type { Random } from "../../domain/random";
import { digAtRandom, digCarelessly, type Digger, digLikeliest } from "./digging";
import { actAtRandom, planAhead, type Tactic } from "./tactics";

export interface Style {
  readonly dig: Digger;
  readonly act: Tactic;
}

/** All three roll the same die. A weaker one only chooses worse. */
export const STYLES: Record<Strength, Style> = {
  easy: { dig: digAtRandom, act: actAtRandom(1) },
  medium: { dig: digCarelessly, act: actAtRandom() },
  hard: { dig: digLikeliest, act: planAhead },
};

/** It digs for as long as it may, and then acts. */
export function computerMove(style: Style, fight: Fight, seat: Seat, random: Random): DuelAction {
  if (!fight.minefield?.canDig) return { action: style.act(fight, seat, random) };
  const { row, column } = style.dig(fight.minefield, random);
  return { action: "dig", row, column };
}
