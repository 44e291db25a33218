import { heir } from "../../../core/contract/schemas/group-requests";
import { naming, nothing } from "../../../core/contract/schemas/plain-requests";
import type { GroupCommand } from "../../../core/engine/group/decide";
import { ask } from "../../rooms/shared/ask";
import { newKey } from "../../rooms/shared/tokens";
import { type Call, operation } from "../operation";
import { liveOperation } from "./live";

type AnyCall = Call<unknown, unknown>;

const give = ({ env, id, caller }: AnyCall, command: GroupCommand) =>
  ask(env.GROUPS, id, (room) => room.command(caller, command));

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
  liveOperation(
    "group",
    "The server sends changed, at once and after changes.",
    (env, id, request) => ask(env.GROUPS, id, (room) => room.fetch(request)),
  ),
];
