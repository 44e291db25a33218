// Events are stored as they are: see docs/storage.md before changing one.
import type { RoundTimes } from "../../domain/party/round";
import type { Outcome, PartyState, Plan, RoundState } from "./state";

export type PartyEvent =
  | { readonly type: "joined"; readonly name: string; readonly isMaker: boolean }
  /** The latest arrival is in time for the round under way. */
  | { readonly type: "entered" }
  | { readonly type: "shut" }
  | { readonly type: "removed"; readonly player: number }
  | { readonly type: "planned"; readonly plan: Plan }
  | { readonly type: "announced"; readonly round: RoundState }
  | { readonly type: "stopped"; readonly times: RoundTimes }
  | { readonly type: "settled"; readonly outcome: Outcome }
  | { readonly type: "maker"; readonly awaySince: number | null };

const withRound = (state: PartyState, change: Partial<RoundState>): PartyState => ({
  ...state,
  round: state.round && { ...state.round, ...change },
});

export function apply(state: PartyState, event: PartyEvent): PartyState {
  const { players, arrivals, makerSeat } = state;
  const entrants = state.round?.entrants ?? [];
  switch (event.type) {
    case "joined": {
      const player = arrivals + 1;
      return {
        ...state,
        players: [...players, { player, name: event.name, points: 0 }],
        arrivals: player,
        makerSeat: event.isMaker ? player : makerSeat,
      };
    }
    case "entered":
      return withRound(state, { entrants: [...entrants, arrivals] });
    case "shut":
      return withRound(state, { isShut: true });
    case "removed":
      return {
        ...withRound(state, { entrants: entrants.filter((player) => player !== event.player) }),
        players: players.filter(({ player }) => player !== event.player),
        makerSeat: makerSeat === event.player ? null : makerSeat,
      };
    case "planned":
      return { ...state, plan: event.plan };
    case "announced": {
      const { round } = event;
      const afresh = players.map((each) => ({ ...each, points: 0 }));
      return {
        ...state,
        round,
        players: round.number === 1 ? afresh : players,
        finalists: undefined,
      };
    }
    case "stopped":
      return withRound(state, event.times);
    case "settled": {
      const { outcome } = event;
      const gains = new Map(outcome.results.map(({ player, gained }) => [player, gained]));
      const paid = players.map((each) => ({
        ...each,
        points: each.points + (gains.get(each.player) ?? 0),
      }));
      const finalists = state.round?.isLast ? paid : undefined;
      return { ...withRound(state, { outcome }), players: paid, finalists };
    }
    case "maker":
      return { ...state, makerAwaySince: event.awaySince };
  }
}
