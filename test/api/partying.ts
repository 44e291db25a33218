import { expect } from "vitest";
import { created, get, open, passTime, post, sql } from "./client";

export const COUNTDOWN = 4000;

export const readParty = async ({ id }, key?) => (await get(`/parties/${id}`, key)).body;
export const order = ({ id }, route, key, body = {}) => post(`/parties/${id}/${route}`, body, key);
export const join = ({ id }, name) => created(`/parties/${id}/players`, { name });

export async function partyOf(names, plan = {}) {
  const party = await created("/parties", plan);
  const players = [];
  for (const name of names) players.push(await join(party, name));
  return [party, ...players];
}

/** Reads the round's board from storage, as no player can. */
export async function courseOf({ id }) {
  const query = "SELECT event FROM journal WHERE event LIKE '%announced%' ORDER BY id DESC";
  const [{ event }] = await sql("PARTIES", id, query);
  const { layout } = JSON.parse(event).events.at(-1).round.course;
  const opening = (glyph) =>
    layout.flatMap((text, row) =>
      [...text].flatMap((each, column) => (each === glyph ? open(row, column) : [])),
    );
  return { layout, mines: opening("*"), safe: opening(".") };
}

/** Starts a round, and lets its countdown pass. The time must have been stopped. */
export async function begin(party, body = {}) {
  const answer = await order(party, "rounds", party.key, body);
  expect(answer.status, answer.body.detail).toBe(200);
  passTime(COUNTDOWN);
  return courseOf(party);
}

export const gameOf = async (party, { key }) => ({ id: (await readParty(party, key)).gameId, key });

/** A game reports after it has answered, so the party follows a moment later. */
export async function partyOnce(party, hold, key?) {
  for (let tries = 0; tries < 2000; tries++) {
    const read = await readParty(party, key);
    if (hold(read)) return read;
    await scheduler.wait(10);
  }
  return expect.unreachable("The party never got there.");
}

export const column = ({ players }, field) => players.map((player) => player[field]);
