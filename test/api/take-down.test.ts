import { runDurableObjectAlarm } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, test, vi } from "vitest";
import {
  call,
  created,
  get,
  KINDS,
  logLines,
  newGame,
  open,
  play,
  post,
  refusal,
  setting,
  stopTime,
  tablesOf,
} from "./client";
import { begin, gameOf, join, order, partyOf } from "./partying";
import { allFinished, COURSE, enter, newRace, readRace, standingsOnce, WIN } from "./racing";
import { connect } from "./socket";

const ADMIN = "an-admin-key-of-some-length";

async function remove(path, key?) {
  const answer = await call("DELETE", path, { key });
  return answer.status === 204 ? 204 : refusal(answer);
}

const stored = async (games) =>
  (await Promise.all(games.map(({ id }) => tablesOf("GAMES", id)))).filter(
    (tables) => tables.length > 0,
  ).length;

describe.each(KINDS)("one of the %s", (binding, collection, body) => {
  test("is deleted with its key and no other, and its watchers are told", async () => {
    const { id, key, keys } = await created(collection, body);
    const path = `${collection}/${id}`;
    const watcher = await connect(path);
    const own = key ?? keys[1];
    for (const [given, outcome] of [
      [undefined, "401 missing_key"],
      [ADMIN, "403 wrong_key"],
      [own, 204],
      [own, "404 not_found"],
    ])
      expect(await remove(path, given)).toBe(outcome);
    expect([(await watcher.closed).code, await tablesOf(binding, id)]).toEqual([4404, []]);
  });

  test("is deleted with ADMIN_KEY", async () => {
    setting("ADMIN_KEY", `${ADMIN}\n`);
    const path = `${collection}/${(await created(collection, body)).id}`;
    expect(await remove(path, `${ADMIN}x`)).toBe("403 wrong_key");
    expect([await remove(path, ADMIN), (await get(path)).status]).toEqual([204, 404]);
  });
});

describe("ADMIN_KEY", () => {
  test("passes nowhere but on DELETE", async () => {
    setting("ADMIN_KEY", ADMIN);
    const race = await newRace();
    const entry = await enter(race);
    const answers = [
      await play({ ...(await newGame()), key: ADMIN }, open(0, 0)),
      await get(`/games/${entry.id}`, ADMIN),
      await post(`/races/${race.id}/close`, {}, ADMIN),
    ];
    expect(answers.map(refusal)).toEqual(Array(3).fill("403 wrong_key"));
  });

  test("that is too short makes nobody an admin, and is not logged", async () => {
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    setting("ADMIN_KEY", "hunter2");
    expect(await remove(`/games/${(await newGame()).id}`, "hunter2")).toBe("403 wrong_key");
    expect(warn.mock.calls).toEqual([[expect.stringContaining("ADMIN_KEY must be 20")]]);
    expect(String(warn.mock.calls)).not.toContain("hunter2");
  });

  test("removes an entry of the daily, even once that is off, but not the daily", async () => {
    stopTime();
    setting("ADMIN_KEY", ADMIN);
    const { entry } = await enter({ id: "daily" }, "Rude");
    const daily = await readRace({ id: "daily" });
    setting("DAILY_RACE", "off");
    expect(await remove(`/races/${daily.id}`, ADMIN)).toBe("403 wrong_key");
    expect(await remove(`/races/${daily.id}/entries/${entry}`, ADMIN)).toBe(204);
    expect(await readRace(daily)).toMatchObject({ entries: 0, standings: [] });
  });
});

describe("an entry", () => {
  test("is removed by its owner or the race's, with its game, and renumbers nothing", async () => {
    const race = await newRace();
    const entries = [await enter(race, "A"), await enter(race, "B"), await enter(race, "C")];
    for (const entry of entries) await play(entry, WIN);
    await standingsOnce(race, allFinished);
    const at = (entry) => `/races/${race.id}/entries/${entry}`;
    for (const [entry, key, outcome] of [
      [1, undefined, "401 missing_key"],
      [1, entries[1].key, "403 wrong_key"],
      ["one", race.key, "400 invalid_request"],
      [0, race.key, "404 not_found"],
      [1, entries[0].key, 204],
      [1, race.key, "404 not_found"],
      [2, race.key, 204],
    ])
      expect(await remove(at(entry), key)).toBe(outcome);
    expect(await readRace(race)).toMatchObject({
      entries: 1,
      standings: [{ entry: 3, rank: 1, name: "C" }],
    });
    expect([await stored(entries), (await enter(race)).entry]).toEqual([1, 4]);
  });

  test("does not come back when its creation is repeated", async () => {
    const race = await newRace();
    const request = { body: { name: "A" }, headers: { "Idempotency-Key": crypto.randomUUID() } };
    const entering = () => call("POST", `/races/${race.id}/entries`, request);
    const entry = (await entering()).body;
    await remove(`/races/${race.id}/entries/1`, entry.key);
    expect([refusal(await entering()), await stored([entry])]).toEqual(["404 not_found", 0]);
  });
});

test("a large race is gone at once, and its games follow in batches", async () => {
  stopTime();
  const request = { body: COURSE, headers: { "Idempotency-Key": crypto.randomUUID() } };
  const race = (await call("POST", "/races", request)).body;
  const entries = await Promise.all(Array.from({ length: 45 }, () => enter(race)));
  const watcher = await connect(`/races/${race.id}`);
  expect(await remove(`/races/${race.id}`, race.key)).toBe(204);
  expect([(await get(`/races/${race.id}`)).status, (await watcher.closed).code]).toEqual([
    404, 4404,
  ]);
  expect(refusal(await call("POST", "/races", request))).toBe("404 not_found");
  expect(await stored(entries)).toBe(5);

  const ring = () => runDurableObjectAlarm(env.RACES.getByName(race.id));
  expect([await ring(), await stored(entries), await ring()]).toEqual([true, 0, false]);
});

test("a party takes along the games of every round, a removed player's and a latecomer's too", async () => {
  stopTime();
  const logged = logLines();
  const [party, first, second] = await partyOf(["A", "B"]);
  await begin(party);
  const games = [await gameOf(party, first), await gameOf(party, second)];
  games.push(await gameOf(party, await join(party, "Late")));
  await order(party, "removals", party.key, { player: second.player });
  await order(party, "end", party.key);
  await begin(party, { mode: "coop" });
  games.push(await gameOf(party, first));
  expect(await stored(games)).toBe(4);

  expect(await remove(`/parties/${party.id}`, first.key)).toBe("403 wrong_key");
  expect(await remove(`/parties/${party.id}`, party.key)).toBe(204);
  expect([await stored(games), logged()]).toEqual([0, []]);
});
