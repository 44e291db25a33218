// What a race's room stores: see docs/storage.md before changing one of these shapes.
import { apply, type RaceEvent } from "../../../core/engine/race/apply";
import type { RaceState } from "../../../core/engine/race/state";

/** The engine's state, and what is the room's own business. */
export interface RaceRecord extends RaceState {
  /** Its maker's. A daily race has none. */
  keyHash?: string | undefined;
  /** How many entries' games have heard of an early close. */
  told?: number;
}

export type RaceRow = RaceEvent | { type: "told"; count: number };

export function applyToRace(record: RaceRecord, row: RaceRow): void {
  if (row.type === "told") record.told = row.count;
  else apply(record, row);
}
