import { expect } from "vitest";
import { drawKey } from "../../core/random/tokens";
import { secureRandom } from "../../worker/rooms/shared/random";
import { created, get, open, passTime, post } from "./client";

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

/** Begins a try as the daily's page does. It comes with the cells that are left to open. */
export async function beginTry(raceId, members = [], key = drawKey(secureRandom)) {
  const groups = members.map(({ id, key }) => ({ id, key }));
  const answer = await post(`/races/${raceId}/tries`, { groups }, key);
  expect(answer.status, answer.body.detail).toBe(200);
  const { layout } = answer.body.confirmed.game.snapshot;
  const cells = (glyph) =>
    layout.flatMap((text, row) =>
      [...text].flatMap((each, column) => (each === glyph ? open(row, column) : [])),
    );
  return { id: answer.body.id, key, mines: cells("*"), safe: cells(".") };
}

/** Clears it now, and reports that after `lateMs`. Answers with how the room timed it. */
export async function finishTry({ id, key, mines, safe }, { hits = 0, lateMs = 0 } = {}) {
  const stamp = { type: "click", client: "page", at: Date.now() };
  const commands = [...mines.slice(0, hits), ...safe].map((move, index) => ({
    ...stamp,
    ...move,
    ref: index + 1,
  }));
  passTime(lateMs);
  const report = { playerId: "page", name: "Private", now: Date.now(), commands };
  const answer = await post(`/games/${id}/report`, report, key);
  expect(answer.status, answer.body.detail).toBe(200);
  return (await get(`/games/${id}/try`, key)).body.finish;
}

export async function playDaily(raceId, members, seconds, how = {}) {
  const game = await beginTry(raceId, members);
  passTime(seconds * 1000);
  return { ...game, finish: await finishTry(game, how) };
}
