import { pointLines, resultLines } from "../../../core/contract/group-text";
import { quoted } from "../../../core/contract/quoted";
import { invalid, mapped } from "../../../core/contract/result";
import { createdGroup, group, membership } from "../../../core/contract/schemas/group-answers";
import { groupQuery } from "../../../core/contract/schemas/group-requests";
import { naming } from "../../../core/contract/schemas/plain-requests";
import type { Group } from "../../../core/contract/types";
import { ask } from "../../rooms/shared/ask";
import { hashOf } from "../../rooms/shared/tokens";
import { operation } from "../operation";
import { playUrlOf } from "./credentials";

const TITLES = { pocket: "Pocket", intermediate: "Intermediate" };

const section = (title: string, lines: string[]) =>
  [title, ...(lines.length > 0 ? lines : ["No results."])].join("\n");

function textOf({ name, url, day, week }: Group): string {
  const timeOf = (ms: number) => `${(Math.floor(ms / 10) / 100).toFixed(2)} s`;
  const parts = [
    `${name} · ${day.date}`,
    ...day.boards.map((board) => section(TITLES[board.level], resultLines(board, timeOf))),
    section(
      `Week of ${week.from}`,
      pointLines(week.standings, ({ points }) => `${points} ${points === 1 ? "point" : "points"}`),
    ),
    url,
  ];
  return `${parts.join("\n\n")}\n`;
}

export const GROUP_OPERATIONS = [
  operation({
    name: "createGroup",
    method: "post",
    path: "/groups",
    summary: "Create a group",
    description: "Its key is the owner's. Whoever has its invite can read it and join it.",
    allowance: "CREATIONS",
    body: naming,
    status: 201,
    answer: createdGroup,
    locationOf: ({ id }) => `/groups/${id}`,
    async handle({ env, caller, body: { name }, mint }) {
      const { id, key } = mint();
      const invite = mint("invite").key;
      const made = await ask(env.GROUPS, id, (room) =>
        room.create({ id, name, invite }, { ...caller, key }),
      );
      return mapped(made, (created) => ({
        ...created,
        key,
        invite,
        inviteUrl: playUrlOf(created.url, invite),
      }));
    },
  }),
  operation({
    name: "joinGroup",
    method: "post",
    path: "/groups/:id/members",
    noun: "group",
    summary: "Join a group",
    description:
      "It takes the invite. An owner who plays sends the owner's key, and the new one then owns the group too.",
    key: "required",
    allowance: "CREATIONS",
    body: naming,
    status: 201,
    answer: membership,
    problems: ["limit_reached"],
    async handle({ env, id, caller, body, mint }) {
      const { key } = mint(id);
      const joined = await ask(env.GROUPS, id, (room) => room.join(caller, body.name, hashOf(key)));
      return mapped(joined, (member) => ({ member, key }));
    },
  }),
  operation({
    name: "readGroup",
    method: "get",
    path: "/groups/:id",
    noun: "group",
    summary: "Read a group, with the tables of a day and its week",
    description: "It takes the invite, or any of the group's keys.",
    key: "required",
    query: groupQuery,
    answer: group,
    textOf,
    handle: ({ env, id, caller, query }) =>
      ask(env.GROUPS, id, (room) => room.read(caller, query.day)),
  }),
  operation({
    name: "removeMember",
    method: "delete",
    path: "/groups/:id/members/:member",
    noun: "group",
    parts: { member: { description: "The member's number.", example: "1" } },
    summary: "Remove a member and their results, or leave",
    description: "It takes the owner's key, or the member's own.",
    key: "required",
    status: 204,
    async handle({ env, id, parts: { member = "" }, caller }) {
      if (!/^\d+$/.test(member))
        return invalid(`member must be a whole number, not ${quoted(member)}.`);
      return ask(env.GROUPS, id, (room) =>
        room.command(caller, { type: "remove", member: Number(member) }),
      );
    },
  }),
  operation({
    name: "deleteGroup",
    method: "delete",
    path: "/groups/:id",
    noun: "group",
    summary: "Delete a group",
    description: "It takes the owner's key. Its members keep their own games.",
    key: "required",
    status: 204,
    handle: ({ env, id, caller }) => ask(env.GROUPS, id, (room) => room.remove(caller)),
  }),
];
