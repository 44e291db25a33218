import { mapped, ok, refused, type Result } from "../../contract/result";
import { Instant } from "../../domain/instant";
import { Race } from "../../domain/race/race";
import type { RaceEvent } from "./apply";
import { cellsToOpen } from "./course";
import { type Entrant, entryOf, type EntryReport, isClosed, type RaceState } from "./state";

export type Entering = Pick<Entrant, "name" | "gameId" | "practice">;

export type RaceCommand =
  | ({ readonly type: "enter" } & Entering)
  | { readonly type: "report"; readonly gameId: string; readonly report: EntryReport }
  | { readonly type: "remove"; readonly entry: number }
  | { readonly type: "close" };

type Decision = Result<RaceEvent | null>;

const NOTHING = ok(null);

/** What a command comes to: an event to store, null where it changes nothing, or a refusal. */
export function decide(state: RaceState, command: RaceCommand, now: number): Decision {
  switch (command.type) {
    case "enter":
      return enter(state, command, now);
    case "report":
      return takeReport(state, entryOf(state, command.gameId) - 1, command.report);
    case "remove":
      return mapped(entrantAt(state, command.entry), () => ({
        type: "removed",
        index: command.entry - 1,
      }));
    case "close":
      return isClosed(state, now) ? NOTHING : ok({ type: "closed", at: now });
  }
}

export function entrantAt({ entries }: RaceState, entry: number): Result<Entrant> {
  const entrant = entries[entry - 1];
  if (entrant && !entrant.removed) return ok(entrant);
  return refused("not_found", "This race has no such entry. It may have been removed.");
}

export const admit = (state: RaceState, now: number): Result<number> =>
  Race.restore(state).admit(Instant.at(now));

function enter(state: RaceState, { name, gameId, practice }: Entering, now: number): Decision {
  const known = entryOf(state, gameId);
  if (known > 0) return mapped(entrantAt(state, known), () => null);
  const report: EntryReport =
    cellsToOpen(state.course) === 0
      ? { status: "won", elapsedMs: 0, assisted: false }
      : { status: "playing", elapsedMs: null, assisted: false };
  const entrant = { name, gameId, ...report, ...(practice && { practice }), enteredAt: now };
  return mapped(admit(state, now), () => ({ type: "entered", entrant }));
}

/** A report may come twice, or after a later one. Only one that takes its entry further counts. */
const isNews = (known: EntryReport, report: EntryReport) =>
  known.status === "playing" &&
  (report.status !== "playing" || (report.assisted && !known.assisted));

/** A game knows its race's deadline, but hears of an early close only a moment later. */
const endedTooLate = (state: RaceState, { enteredAt }: Entrant, { elapsedMs }: EntryReport) =>
  state.closedEarly && enteredAt + (elapsedMs ?? 0) > state.closesAt;

/** It is taken after the close too, since the game itself ended before it. */
function takeReport(state: RaceState, index: number, report: EntryReport): Decision {
  const known = state.entries[index];
  if (!known || known.removed || !isNews(known, report) || endedTooLate(state, known, report))
    return NOTHING;
  return ok({ type: "reported", index, report });
}
