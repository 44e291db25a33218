import type { Duel, Seat } from "../../core/contract/types";
import { keepSummary } from "./store";

/** `seat` is null where both fighters play on this screen, so that neither's result is one's own. */
export function keepDuel({ id, status, winner, fighters }: Duel, seat: Seat | null): void {
  const ownResult = winner === null ? "draw" : winner === seat ? "won" : "lost";
  const ending = seat === null ? "over" : ownResult;
  const name = fighters.find((_fighter, place) => place !== seat)?.name ?? undefined;
  const summary = { id, at: Date.now(), status: status === "playing" ? status : ending, name };
  // Where storage is blocked there is no history.
  keepSummary({ ...summary, kind: "duel" }).catch(() => {});
}
