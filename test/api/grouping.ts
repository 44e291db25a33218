import { expect } from "vitest";
import { created, get, post } from "./client";

/** A member comes as the group's id with their own key. */
export async function join({ id, invite }, name, key = invite) {
  const answer = await post(`/groups/${id}/members`, { name }, key);
  expect(answer.status, answer.body.detail).toBe(201);
  return { id, ...answer.body };
}

export async function groupOf(...names) {
  const group = await created("/groups", { name: "Family" });
  const members = [];
  for (const name of names) members.push(await join(group, name));
  return [group, ...members];
}

export const readGroup = async ({ id, key }, day?) =>
  (await get(`/groups/${id}${day ? `?day=${day}` : ""}`, key)).body;
