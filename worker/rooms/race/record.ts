// What a race stores. These shapes are format 1: see docs/storage.md before changing one.
import type { Settings } from "../../contract/settings";
import type { Cell } from "../../contract/types";
import type { Entry } from "../../domain/race/entries";

/** The board that every entry gets. */
export interface Course {
  settings: Settings;
  layout: readonly string[];
  start: Cell;
}

/** How an entry's game stands. */
export type Report = Omit<Entry, "enteredAt">;

export interface Entrant extends Entry {
  name: string;
  gameId: string;
}

export interface RaceRecord {
  id: string;
  course: Course;
  closesAt: number;
  targetMs: number | null;
  entries: Entrant[];
}

export type RaceEvent =
  | { type: "entered"; entrant: Entrant }
  | { type: "reported"; index: number; report: Report };

export function applyToRace({ entries }: RaceRecord, event: RaceEvent): void {
  if (event.type === "entered") entries.push(event.entrant);
  else entries[event.index] = { ...entries[event.index]!, ...event.report };
}

/** A report may come twice, or after a later one. Only one that takes its entry further counts. */
export const isNews = (known: Report, report: Report): boolean =>
  known.status === "playing" &&
  (report.status !== "playing" || (report.assisted && !known.assisted));
