// The facts of a duel. They are stored as they are: see docs/storage.md before changing one.
import type { Cell } from "../minesweeper/board/cell";
import type { Change } from "../minesweeper/board/rows";
import { type Rolled, termsOf } from "./actions";
import type { Seat } from "./seat";

/** When something happened, and by whom. */
export interface Stamp {
  readonly turn: number;
  readonly fighter: Seat;
}

/** How a strike divided between a defense and the health behind it. */
export interface Impact {
  readonly damage: number;
  readonly blocked: number;
}

export interface Find extends Cell {
  readonly action: "dig";
  readonly found: boolean;
  readonly cells: Change[];
  /** Whether that was the last mine, so that a new board followed. */
  readonly fresh: boolean;
}

export type Blow = Stamp & Rolled & Impact;
export type Dig = Stamp & Find;
export type Resignation = Stamp & { readonly action: "resign" };
export type LogEntry = Blow | Dig | Resignation;

export const isBlow = (entry: LogEntry): entry is Blow => "roll" in entry;

/** A mine gives 1 mana, and nothing else ever gives any. */
export function manaGainedBy(entry: LogEntry): number {
  if (entry.action === "dig") return Number(entry.found);
  if (entry.action === "resign") return 0;
  const { manaCost } = termsOf(entry.action);
  return -manaCost;
}

/** A safe cell ends the digging, until the turn passes. */
export const allowsDigging = (entry: LogEntry): boolean => entry.action !== "dig" || entry.found;
