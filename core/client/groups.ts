// The addresses of groups, apart from the others so that a game's page need not load them.
import type * as api from "../contract/types";
import type { GroupSeat } from "../engine/group/state";
import type { Call, Send } from "./answer";
import type { Address } from "./client";

const over =
  (send: Send) =>
  <Value>({ id, key }: Address, route = "", more: Partial<Call> = {}) =>
    send<Value>({ path: `groups/${id}${route}`, key, ...more });

export function groupCallsOver(send: Send) {
  const group = over(send);
  return {
    createGroup: (body: { name: string }) =>
      send<api.CreatedGroup>({ path: "groups", body, creates: true }),
    /** With the invite as the key. */
    joinGroup: (at: Address, name: string) =>
      group<api.Membership>(at, "/members", { body: { name }, creates: true }),
    readGroup: (at: Address, day?: string) =>
      group<api.Group>(at, day ? `?day=${encodeURIComponent(day)}` : ""),
    removeMember: (at: Address, member: number) =>
      group<null>(at, `/members/${member}`, { method: "DELETE" }),
    deleteGroup: (at: Address) => group<null>(at, "", { method: "DELETE" }),
  };
}

export type GroupCalls = ReturnType<typeof groupCallsOver>;

/** These are the site's own, and may change with it. */
export function groupPageCallsOver(send: Send) {
  const group = over(send);
  return {
    renameGroup: (at: Address, name: string) => group<null>(at, "/name", { body: { name } }),
    replaceInvite: (at: Address) => group<null>(at, "/invite", { body: {} }),
    startParty: (at: Address) => group<GroupSeat>(at, "/parties", { body: {}, creates: true }),
    takeSeat: (at: Address, partyId: string) =>
      group<GroupSeat>(at, `/parties/${partyId}/seats`, { body: {} }),
    handGroupOn: (at: Address, member: number) => group<null>(at, "/owner", { body: { member } }),
  };
}
