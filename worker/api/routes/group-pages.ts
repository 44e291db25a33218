import { mapped, type Result } from "../../../core/contract/result";
import { heir } from "../../../core/contract/schemas/group-requests";
import { naming, nothing } from "../../../core/contract/schemas/plain-requests";
import type { GroupCommand } from "../../../core/engine/group/decide";
import type { GroupSeat } from "../../../core/engine/group/state";
import { keyFrom } from "../../../core/random/tokens";
import { ask } from "../../rooms/shared/ask";
import { hashOf, newKey } from "../../rooms/shared/tokens";
import { type Call, operation } from "../operation";
import { liveOperation } from "./live";

type AnyCall = Call<unknown, unknown>;

const give = ({ env, id, caller }: AnyCall, command: GroupCommand) =>
  ask(env.GROUPS, id, (room) => room.command(caller, command));

/** Its key follows from the member's, so all their devices share a seat. With `makerKey`, they host. */
async function seat(
  call: AnyCall,
  partyId: string,
  name: string,
  makerKey: string | null,
): Promise<Result<GroupSeat>> {
  const { env, id, caller } = call;
  const key = keyFrom(caller.key!, partyId);
  const player = await ask(env.PARTIES, partyId, (room) =>
    room.join({ ...caller, key: makerKey }, name, hashOf(key)),
  );
  if (!player.ok) return player;
  const noted = await ask(env.GROUPS, id, (room) => room.noteSeat(caller, partyId, player.value));
  return mapped(noted, () => ({ id: partyId, key, makerKey }));
}

const WITH_KEY = { method: "post", noun: "group", key: "required", allowance: "MOVES" } as const;

/** The routes of a group's page. The API's description leaves them out. */
export const GROUP_PAGE_OPERATIONS = [
  operation({
    ...WITH_KEY,
    name: "renameGroup",
    path: "/groups/:id/name",
    summary: "Rename a group",
    body: naming,
    status: 204,
    handle: (call) => give(call, { type: "rename", name: call.body.name }),
  }),
  operation({
    ...WITH_KEY,
    name: "replaceInvite",
    path: "/groups/:id/invite",
    summary: "Replace the invite. Members keep their keys.",
    body: nothing,
    status: 204,
    handle: (call) => give(call, { type: "invite", invite: newKey() }),
  }),
  operation({
    ...WITH_KEY,
    name: "handGroupOn",
    path: "/groups/:id/owner",
    summary: "Make a member the only owner",
    body: heir,
    status: 204,
    handle: (call) => give(call, { type: "hand", member: call.body.member }),
  }),
  operation({
    ...WITH_KEY,
    name: "startParty",
    path: "/groups/:id/parties",
    summary: "Start a party whose podiums the group keeps, and take its host's seat",
    allowance: "CREATIONS",
    body: nothing,
    status: 201,
    async handle(call) {
      const { env, id, caller, mint } = call;
      const name = await ask(env.GROUPS, id, (room) => room.nameFor(caller));
      if (!name.ok) return name;
      const party = mint(id);
      const made = await ask(env.PARTIES, party.id, (room) =>
        room.create(party.id, {}, { ...caller, key: party.key }, id),
      );
      return made.ok ? seat(call, party.id, name.value, party.key) : made;
    },
  }),
  operation({
    ...WITH_KEY,
    name: "takeSeat",
    path: "/groups/:id/parties/:party/seats",
    summary: "Join one of the group's parties",
    allowance: "CREATIONS",
    body: nothing,
    async handle(call) {
      const { env, id, caller, parts } = call;
      const { party = "" } = parts;
      const name = await ask(env.GROUPS, id, (room) => room.nameFor(caller, party));
      return name.ok ? seat(call, party, name.value, null) : name;
    },
  }),
  liveOperation(
    "group",
    "The server sends changed, at once and after changes.",
    (env, id, request) => ask(env.GROUPS, id, (room) => room.fetch(request)),
  ),
];
