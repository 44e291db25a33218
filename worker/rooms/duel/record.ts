// What a duel stores. These shapes are format 1: see docs/storage.md before changing one.
import type { Seat } from "../../contract/types";
import type { DuelSnapshot } from "../../domain/duel/description";
import type { Entry } from "../../domain/duel/log";
import type { RematchEvent } from "../shared/rematch";

export interface Seated {
  name: string | null;
  /** Null for a computer. */
  keyHash: string | null;
  /** What the fighter starts with, also in a rematch. */
  health: number;
  mana: number;
}

export interface NewDuel {
  id: string;
  seats: [Seated, Seated];
  turns: number;
  minefield: boolean;
}

export interface DuelRecord extends NewDuel {
  state: DuelSnapshot;
  log: Entry[];
  rematchId: string | null;
}

export type DuelEvent =
  /** One request's entries, with their rolls, and the state that they led to. */
  | { type: "played"; entries: Entry[]; state: DuelSnapshot }
  | { type: "named"; seat: Seat; name: string }
  | RematchEvent;

export function applyToDuel(record: DuelRecord, event: DuelEvent): void {
  if (event.type === "played") {
    record.log.push(...event.entries);
    record.state = event.state;
  } else if (event.type === "named") record.seats[event.seat].name = event.name;
  else record.rematchId = event.id;
}

export const keyHashesOf = ({ seats }: DuelRecord) => seats.map(({ keyHash }) => keyHash);
