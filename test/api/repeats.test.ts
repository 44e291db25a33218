import { expect, test } from "vitest";
import { call, created, DAY, passTime, refusal, stopTime } from "./client";
import { readParty } from "./partying";
import { newRace, readRace } from "./racing";

const once = (path, body, key) => call("POST", path, { body, headers: { "Idempotency-Key": key } });
const NAME = { name: "Ada" };

test.each([
  ["a game", async () => ["/games", { moves: [{ row: 0, column: 0 }] }]],
  ["a duel", async () => ["/duels", { fighters: [{}, {}] }]],
  ["a race", async () => ["/races", {}]],
  ["a party", async () => ["/parties", {}]],
  ["an entry", async () => [`/races/${(await newRace()).id}/entries`, NAME]],
  ["a seat", async () => [`/parties/${(await created("/parties", {})).id}/players`, NAME]],
])("%s is made once for each Idempotency-Key", async (_what, prepare) => {
  stopTime();
  const [path, body] = await prepare();
  const [key, otherKey] = [crypto.randomUUID(), crypto.randomUUID()];
  const [first, crossing] = await Promise.all([once(path, body, key), once(path, body, key)]);
  const [later, other] = [await once(path, body, key), await once(path, body, otherKey)];
  expect([first, crossing, later].map(({ status, body }) => [status, body])).toEqual(
    Array(3).fill([201, first.body]),
  );
  const keys = [first, other].flatMap(({ body }) => body.keys ?? body.key);
  expect(new Set(keys).size).toBe(keys.length);
  expect(refusal(await once(path, body, "too-short"))).toBe("400 invalid_request");
});

test("a repeat leaves no ghost in a race or a party", async () => {
  const [race, party, key] = [await newRace(), await created("/parties", {}), crypto.randomUUID()];
  for (const name of ["Ada", "Adah"]) {
    await once(`/races/${race.id}/entries`, { name }, key);
    await once(`/parties/${party.id}/players`, { name }, key);
  }
  expect([(await readRace(race)).standings, (await readParty(party)).players]).toMatchObject([
    [NAME],
    [NAME],
  ]);
});

test("on another day, the same key makes an entry in that day's race", async () => {
  stopTime("2101-03-01T12:00:00Z");
  const key = crypto.randomUUID();
  await once("/races/daily/entries", NAME, key);
  passTime(DAY);
  expect((await once("/races/daily/entries", NAME, key)).body.raceId).toBe("daily-2101-03-02");
});
