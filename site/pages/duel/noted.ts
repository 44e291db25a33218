// What duels read from the ledger, and write to it.
import type { Duel, Seat } from "../../../core/contract/types";
import { allOf, factAbout } from "../../../core/player/facts";
import { ledger } from "../../browser";

/** `seat` is null where both fighters play on this screen, so that neither's result is one's own. */
export function noteDuel({ id, status, winner, fighters }: Duel, seat: Seat | null): void {
  const ownResult = winner === null ? "draw" : winner === seat ? "won" : "lost";
  const ending = seat === null ? "over" : ownResult;
  const name = fighters.find((_fighter, place) => place !== seat)?.name ?? undefined;
  const known = factAbout(ledger.facts, "played", id);
  if (known && known.status !== "playing") return;
  const told = { status: status === "playing" ? status : ending, name } as const;
  void ledger.add([{ ...ledger.next("played", id), kind: "duel", part: "alone", ...told }]);
}

/** The id of the duel that the lobby offers to go back to. */
export function unfinishedDuel(): string | undefined {
  const latest = allOf(ledger.facts, "played").findLast(({ kind }) => kind === "duel");
  return latest?.status === "playing" ? latest.id : undefined;
}
