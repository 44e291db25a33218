import type { Duel, Seat } from "../../../../core/contract/types";
import { isStrike } from "../../../../core/domain/duel/actions";
import { isBlow } from "../../../../core/domain/duel/log";
import type { Mood } from "./faces";

const LOW_HEALTH = 0.25;

export type Move = "stand" | "strike" | "guard" | "flinch" | "block" | "dig" | "find";

export const isLow = ({ health, maxHealth }: Duel["fighters"][number]): boolean =>
  health <= LOW_HEALTH * maxHealth;

/** What the latest entry makes a fighter do. */
export function moveOf({ log }: Duel, seat: Seat): Move {
  const entry = log.at(-1);
  const isOwn = entry?.fighter === seat;
  if (entry?.action === "dig" && isOwn) return entry.found ? "find" : "dig";
  if (!entry || !isBlow(entry)) return "stand";
  if (!isStrike(entry.action)) return isOwn ? "guard" : "stand";
  if (isOwn) return "strike";
  return entry.damage > 0 ? "flinch" : "block";
}

export function fateOf({ winner }: Duel, seat: Seat): "won" | "fallen" | undefined {
  if (winner === null) return undefined;
  return winner === seat ? "won" : "fallen";
}

export const PASSING_MOODS: Partial<Record<Move, Mood>> = {
  strike: "fierce",
  guard: "fierce",
  flinch: "hurt",
  block: "glad",
  find: "glad",
};

export function restingMoodOf(duel: Duel, seat: Seat): Mood {
  const fate = fateOf(duel, seat);
  if (fate) return fate === "won" ? "glad" : "out";
  return isLow(duel.fighters[seat]) ? "worried" : "calm";
}
