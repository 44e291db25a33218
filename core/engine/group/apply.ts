// Events are stored as they are: see docs/storage.md before changing one.
import type { DailyLevel } from "../../contract/dailies";
import { USUAL_OF } from "./points";
import type { GroupParty, GroupState, Member, Podium, Winners } from "./state";

const KEPT = { winners: 53, parties: 20, podiums: 20, places: 10 } as const;

export type GroupEvent =
  | { type: "joined"; name: string; keyHash: string; isOwner: boolean }
  | { type: "removed"; member: number }
  | { type: "renamed"; name: string }
  | { type: "invited"; invite: string }
  | { type: "handed"; member: number }
  /** `cleanMs` is null where a mine was hit, or the page timed it. */
  | { type: "finished"; member: number; level: DailyLevel; week: string; cleanMs: number | null }
  | { type: "settled"; winners: Winners }
  | { type: "party"; id: string; host: number; at: number }
  | { type: "seated"; partyId: string; player: number; member: number }
  | { type: "dropped"; partyId: string }
  | { type: "podium"; partyId: string; serial: number; podium: Podium };

type EventOf<Type> = Extract<GroupEvent, { type: Type }>;
type Change = Partial<GroupState>;

function joined(state: GroupState, { name, keyHash, isOwner }: EventOf<"joined">): Change {
  const member = state.arrivals + 1;
  const arrival = { member, name, keyHash, times: {}, partyWins: 0, partyPoints: 0 };
  const owner = isOwner ? member : state.owner;
  return { members: [...state.members, arrival], arrivals: member, owner, isVacant: false };
}

/** An owner who leaves is followed by whoever has been there longest. */
function removed(state: GroupState, gone: number): Change {
  const members = state.members.filter(({ member }) => member !== gone);
  return {
    members,
    owner: state.owner === gone ? (members[0]?.member ?? null) : state.owner,
    isVacant: state.owner === gone && members.length === 0,
    podiums: state.podiums.map((podium) => ({
      ...podium,
      places: podium.places.filter(({ member }) => member !== gone),
    })),
  };
}

function withTime(member: Member, level: DailyLevel, cleanMs: number): Member {
  const { bestMs = cleanMs, latestMs = [] } = member.times[level] ?? {};
  const time = {
    bestMs: Math.min(bestMs, cleanMs),
    latestMs: [...latestMs, cleanMs].slice(-USUAL_OF),
  };
  return { ...member, times: { ...member.times, [level]: time } };
}

function finished(
  state: GroupState,
  { member, level, week, cleanMs }: EventOf<"finished">,
): Change {
  return {
    openWeeks: [...new Set([...state.openWeeks, week])].sort(),
    members: state.members.map((each) =>
      each.member === member && cleanMs !== null ? withTime(each, level, cleanMs) : each,
    ),
  };
}

const withParty = (state: GroupState, id: string, change: (party: GroupParty) => object) =>
  state.parties.map((party) => (party.id === id ? { ...party, ...change(party) } : party));

function withPodium(state: GroupState, { partyId, serial, podium }: EventOf<"podium">): Change {
  const { endedAt, places } = podium;
  function paid(each: Member): Member {
    const place = places.find(({ member }) => member === each.member);
    if (!place) return each;
    const hasWon = place.rank === 1 && places.some(({ rank }) => rank > 1);
    const partyWins = each.partyWins + Number(hasWon);
    return { ...each, partyWins, partyPoints: each.partyPoints + place.points };
  }
  const kept = { endedAt, places: places.slice(0, KEPT.places) };
  return {
    members: state.members.map(paid),
    parties: withParty(state, partyId, () => ({ serial, activeAt: endedAt })),
    podiums: [kept, ...state.podiums].slice(0, KEPT.podiums),
  };
}

function changeBy(state: GroupState, event: GroupEvent): Change {
  switch (event.type) {
    case "joined":
      return joined(state, event);
    case "removed":
      return removed(state, event.member);
    case "renamed":
      return { name: event.name };
    case "invited":
      return { invite: event.invite };
    case "handed":
      return { owner: event.member, makerKeyHash: null };
    case "finished":
      return finished(state, event);
    case "settled":
      return {
        openWeeks: state.openWeeks.filter((week) => week !== event.winners.from),
        winners: [event.winners, ...state.winners].slice(0, KEPT.winners),
      };
    case "party": {
      const { id, host, at } = event;
      const party = { id, host, startedAt: at, activeAt: at, seats: {}, serial: 0 };
      return { parties: [party, ...state.parties].slice(0, KEPT.parties) };
    }
    case "seated": {
      const seat = ({ seats }: GroupParty) => ({
        seats: { ...seats, [event.player]: event.member },
      });
      return { parties: withParty(state, event.partyId, seat) };
    }
    case "dropped":
      return { parties: state.parties.filter(({ id }) => id !== event.partyId) };
    case "podium":
      return withPodium(state, event);
  }
}

export const apply = (state: GroupState, event: GroupEvent): GroupState => ({
  ...state,
  ...changeBy(state, event),
  version: state.version + 1,
});
