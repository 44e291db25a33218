// Events are stored as they are: see docs/storage.md before changing one.
import type { LogEntry } from "../../domain/duel/log";
import { both, type Seat } from "../../domain/duel/seat";
import { type DuelState, type FightSnapshot, type Player, restoreFight } from "./state";

export type DuelEvent =
  /** One request's entries, with their rolls, and the state that they led to. */
  | { readonly type: "played"; readonly entries: LogEntry[]; readonly state: FightSnapshot }
  | { readonly type: "joined"; readonly seat: Seat }
  | { readonly type: "named"; readonly seat: Seat; readonly name: string }
  | { readonly type: "rematch"; readonly id: string };

/** Whoever does anything in a seat has come to it. */
const seen = (state: DuelState, seat: Seat, change: Partial<Player> = {}): DuelState => ({
  ...state,
  seats: both(state.seats, (player, place) =>
    place === seat ? { ...player, ...change, joined: true } : player,
  ),
});

export function apply(state: DuelState, event: DuelEvent): DuelState {
  switch (event.type) {
    case "played":
      return {
        ...seen(state, event.entries[0]!.fighter),
        ...restoreFight(event.state),
        log: [...state.log, ...event.entries],
      };
    case "joined":
      return seen(state, event.seat);
    case "named":
      return seen(state, event.seat, { name: event.name });
    case "rematch":
      return { ...state, rematchId: event.id };
  }
}
