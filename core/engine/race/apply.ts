// Events are stored as they are: see docs/storage.md before changing one.
import type { Entrant, EntryReport, RaceState } from "./state";

export type RaceEvent =
  | { readonly type: "entered"; readonly entrant: Entrant }
  | { readonly type: "reported"; readonly index: number; readonly report: EntryReport }
  | { readonly type: "removed"; readonly index: number }
  | { readonly type: "closed"; readonly at: number };

/** In place: a race wakes by applying every event, and 10,000 entries are too many to copy for each. */
export function apply(state: RaceState, event: RaceEvent): void {
  const { entries } = state;
  switch (event.type) {
    case "entered":
      return void entries.push(event.entrant);
    case "reported":
      return void (entries[event.index] = { ...entries[event.index]!, ...event.report });
    case "removed":
      return void (entries[event.index] = { ...entries[event.index]!, removed: true });
    case "closed":
      return void Object.assign(state, { closesAt: event.at, closedEarly: true });
  }
}
