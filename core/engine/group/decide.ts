import { LIMITS } from "../../contract/limits";
import { ok, refused, type Result } from "../../contract/result";
import type { GroupEvent } from "./apply";
import { byPoints, ranked } from "./points";
import { type GroupState, memberOf, type Who } from "./state";

export type GroupCommand =
  | { type: "join"; name: string; keyHash: string }
  | { type: "remove"; member: number }
  | { type: "rename"; name: string }
  | { type: "invite"; invite: string }
  | { type: "hand"; member: number };

type Decision = Result<GroupEvent | null>;

const NOTHING = ok(null);
export const OWNER_ONLY = refused("wrong_key", "Only the group's owner can do that.");
const INVITED_ONLY = refused("wrong_key", "Joining takes the invite, and not a member's key.");
const NO_MEMBER = refused("not_found", "This group has no such member. They may have left.");
const FULL = refused("limit_reached", `A group has at most ${LIMITS.groupMembers} members.`);

function join(state: GroupState, name: string, keyHash: string, who: Who): Decision {
  if (state.members.some((member) => member.keyHash === keyHash)) return NOTHING;
  if (who.member !== null && !who.isOwner) return INVITED_ONLY;
  if (state.members.length >= LIMITS.groupMembers) return FULL;
  return ok({
    type: "joined",
    name,
    keyHash,
    isOwner: state.isVacant || (who.isOwner && state.owner === null),
  });
}

/** What a command comes to: an event to store, null where it changes nothing, or a refusal. */
export function decide(state: GroupState, command: GroupCommand, who: Who): Decision {
  if (command.type === "join") return join(state, command.name, command.keyHash, who);
  const isLeaving = command.type === "remove" && command.member === who.member;
  if (!who.isOwner && !isLeaving) return OWNER_ONLY;
  if ("member" in command && !memberOf(state, command.member)) return NO_MEMBER;
  switch (command.type) {
    case "remove":
      return ok({ type: "removed", member: command.member });
    case "rename":
      return command.name === state.name ? NOTHING : ok({ type: "renamed", name: command.name });
    case "invite":
      return ok({ type: "invited", invite: command.invite });
    case "hand":
      return ok({ type: "handed", member: command.member });
  }
}

/** The points after a party's last round, as its room tells them. */
export interface PartyEnding {
  readonly serial: number;
  readonly endedAt: number;
  readonly players: readonly { player: number; name: string; points: number }[];
}

/** It may come twice. A member who came by the party's own link is known by their name. */
export function takeEnding(state: GroupState, partyId: string, ending: PartyEnding) {
  const { serial, endedAt, players } = ending;
  const party = state.parties.find(({ id }) => id === partyId);
  // As on the party's own podium, no points are no place.
  const scorers = players.filter(({ points }) => points > 0);
  if (!party || serial <= party.serial || scorers.length === 0) return null;
  const seated = new Set(players.map(({ player }) => party.seats[player]));
  function namesake(name: string): number | null {
    const [only, other] = state.members.filter((member) => member.name === name);
    if (!only || other || seated.has(only.member)) return null;
    seated.add(only.member);
    return only.member;
  }
  const rows = scorers.toSorted(byPoints).map(({ player, name, points }) => ({
    member: party.seats[player] ?? namesake(name),
    name,
    points,
  }));
  const places = ranked(rows, byPoints).filter(
    ({ member }) => member === null || memberOf(state, member),
  );
  return { type: "podium", partyId, serial, podium: { endedAt, places } } satisfies GroupEvent;
}
