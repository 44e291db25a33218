import { runDurableObjectAlarm } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import {
  call,
  get,
  inRoom,
  logLines,
  passTime,
  play,
  post,
  refusal,
  setting,
  sql,
  stopTime,
} from "./client";
import { beginTry, finishTry, groupOf, join, playDaily, readGroup } from "./grouping";
import { begin, gameOf, partyOnce } from "./partying";
import { readRace } from "./racing";

const at = (time) => vi.setSystemTime(new Date(time));
const pocketOf = async (reader, day?) => (await readGroup(reader, day)).day.boards[0].results;
const pick = (rows, ...fields) => rows.map((row) => fields.map((field) => row[field]));

test("a try survives its mines, is only counted, takes no hint and keeps no name", async () => {
  stopTime("2102-01-01T12:00:00Z");
  const id = "pocket-2102-01-01";
  const game = await beginTry(id);
  expect(refusal(await post(`/games/${game.id}/hint`, {}, game.key))).toBe("409 race_entry");
  expect(refusal(await get(`/games/${game.id}`))).toBe("401 missing_key");
  passTime(40_000);
  expect(await finishTry(game, { hits: 2 })).toEqual({
    mines: 2,
    elapsedMs: 40_000,
    ownClock: false,
  });
  expect((await get(`/games/${game.id}/review`, game.key)).status).toBe(200);
  expect(JSON.stringify((await get(`/games/${game.id}/moves`)).body)).not.toContain("Private");
  expect((await beginTry(id, [], game.key)).id).toBe(game.id);
  await inRoom("RACES", id, (room) => room.count(game.id, { mines: 2, elapsedMs: 40_000 }));
  expect(await readRace({ id })).toMatchObject({ sitePlayers: 1, entries: 0, standings: [] });

  expect((await get(`/races/${id}/board`)).body.course).toBeNull();
  at("2102-01-02T12:00:00Z");
  expect((await get(`/races/${id}/board`)).body.course.layout).toHaveLength(12);
  expect(refusal(await post(`/races/${id}/tries`, { groups: [] }, game.key))).toBe(
    "409 race_closed",
  );
});

test("a daily that scripts have filled still takes the site's players", async () => {
  stopTime("2102-01-10T12:00:00Z");
  const { id } = await readRace({ id: "pocket" });
  await inRoom("RACES", id, (room) => {
    for (let entry = 0; entry < 10_000; entry++) room.list({ name: "Script", gameId: `g${entry}` });
  });
  expect(refusal(await post(`/races/${id}/entries`, { name: "Late" }))).toBe("409 limit_reached");
  await playDaily(id, [], 30);
  expect((await readRace({ id })).sitePlayers).toBe(1);
});

test("a slow line is timed by the room, a cut one by the page, and a late result by nobody", async () => {
  stopTime("2102-02-02T11:00:00Z");
  const id = "pocket-2102-02-01";
  const [group, ada, bo, cy] = await groupOf("Ada", "Bo", "Cy");
  await playDaily(id, [ada], 30, { lateMs: 2000 });
  await playDaily(id, [bo], 31, { lateMs: 60_000 });
  const late = await playDaily(id, [cy], 5, { lateMs: 3_600_000 });
  expect([late.finish, (await get(`/games/${late.id}`)).body.status]).toEqual([null, "won"]);
  expect(pick(await pocketOf(group, "2102-02-01"), "name", "elapsedMs", "ownClock")).toEqual([
    ["Bo", 31_000, true],
    ["Ada", 32_000, false],
    ["Cy", null, false],
  ]);
  expect((await readGroup(group)).members.map(({ bestMs }) => bestMs.pocket)).toEqual([
    32_000,
    null,
    null,
  ]);
  expect((await readRace({ id })).sitePlayers).toBe(2);
});

test("a table has first tries by mines and time, and replays for those who have finished", async () => {
  stopTime("2102-03-01T12:00:00Z");
  const id = "pocket-2102-03-01";
  const [group, ada, bo, cy] = await groupOf("Ada", "Bo", "Cy");
  await playDaily(id, [ada], 10, { hits: 1 });
  const bos = await playDaily(id, [bo], 50);
  await beginTry(id, [cy]);
  await playDaily(id, [ada, cy, { id: group.id, key: group.invite }], 1);
  expect(pick(await pocketOf(cy), "rank", "name", "mines", "gameId")).toEqual([
    [1, "Bo", 0, null],
    [2, "Ada", 1, null],
    [null, "Cy", null, null],
  ]);
  expect((await pocketOf(ada))[0].gameId).toBe(bos.id);
  const headers = { Accept: "text/plain" };
  const { body } = await call("GET", `/groups/${group.id}`, { key: group.invite, headers });
  expect(body).toContain(
    "Pocket\n🥇 Bo · 50.00 s\n🥈 Ada · 10.00 s · 💥1\n\nIntermediate\nNo results.",
  );

  // One who played before joining brings that try along, and nobody else can.
  const earlier = await playDaily(id, [], 20);
  await beginTry(id, [await join(group, "Di")], earlier.key);
  await beginTry(id, [await join(group, "Ed")], earlier.key);
  await call("DELETE", `/groups/${group.id}/members/2`, { key: bo.key });
  expect(pick(await pocketOf(ada), "name").flat()).toEqual(["Di", "Ada", "Cy"]);
});

test("a result that its group missed comes again by alarm, and is counted once", async () => {
  stopTime("2102-03-10T12:00:00Z");
  logLines();
  const [, ada] = await groupOf("Ada");
  const game = await beginTry("pocket", [ada]);
  const groups = env.GROUPS;
  setting("GROUPS", {});
  await finishTry(game);
  env.GROUPS = groups;
  expect((await pocketOf(ada))[0].rank).toBeNull();
  await runDurableObjectAlarm(env.GAMES.getByName(game.id));
  expect((await pocketOf(ada))[0].rank).toBe(1);
  expect((await readRace({ id: "pocket" })).sitePlayers).toBe(1);
});

test("Auckland, Seoul and Mexico City share the week in which Auckland changes to summer time", async () => {
  stopTime("2102-09-20T00:00:00Z");
  const [group, ...members] = await groupOf("Auckland", "Seoul", "Mexico City");
  const zones = ["Pacific/Auckland", "Asia/Seoul", "America/Mexico_City"];
  function playAt(time, who, seconds) {
    at(time);
    const day = new Date().toLocaleDateString("sv", { timeZone: zones[who] });
    return playDaily(`pocket-${day}`, [members[who]], seconds);
  }
  await playAt("2102-09-24T00:01:00+12:00", 0, 40);
  await playAt("2102-09-24T12:00:00+09:00", 1, 50);
  await playAt("2102-09-25T00:01:00+13:00", 0, 30);
  await playAt("2102-09-24T23:58:00-06:00", 2, 20);
  const sunday = () => readGroup(group, "2102-09-24");
  const points = [
    [1, "Mexico City", 7],
    [2, "Auckland", 6],
    [2, "Seoul", 6],
  ];
  at("2102-09-25T11:59:59.999Z");
  expect(await sunday()).toMatchObject({ week: { settled: false }, winners: [] });
  expect(pick((await readGroup(group)).week.standings, "name", "points")).toEqual([
    ["Auckland", 9],
  ]);

  passTime(1);
  const rows = () => sql("GROUPS", group.id, "SELECT id FROM journal");
  const before = await rows();
  const { week, winners } = await sunday();
  expect([week.settled, pick(week.standings, "rank", "name", "points")]).toEqual([true, points]);
  expect(winners).toEqual([
    { from: "2102-09-18", points: 7, members: [{ member: 3, name: "Mexico City" }] },
  ]);
  expect(await rows()).toEqual(before);

  // A winner who leaves hands the week to nobody.
  await call("DELETE", `/groups/${group.id}/members/3`, { key: group.key });
  const after = await sunday();
  expect([after.winners, pick(after.week.standings, "rank", "name", "points")]).toEqual([
    [],
    points.slice(1),
  ]);
});

test("members find a party on their group, and its podiums stay there with a running score", async () => {
  stopTime();
  const [group, ada, bo] = await groupOf("Ada", "Bo");
  const path = `/groups/${group.id}/parties`;
  expect(refusal(await post(path, {}, group.invite))).toBe("403 wrong_key");
  const party = (await post(path, {}, ada.key)).body;
  expect((await readGroup(bo)).parties).toMatchObject([{ id: party.id, host: "Ada" }]);
  expect((await call("GET", `/parties/${party.id}`)).body.groupId).toBe(group.id);
  const sit = async () => (await post(`${path}/${party.id}/seats`, {}, bo.key)).body;
  const seat = await sit();
  expect(await sit()).toEqual(seat);
  for (const games of [1, 2]) {
    const { safe } = await begin(party, { rounds: 1 });
    for (const player of [seat, party]) {
      passTime(1000);
      await play(await gameOf(party, player), safe);
    }
    await partyOnce(party, ({ status }) => status === "over");
    while ((await readGroup(bo)).podiums.length < games) await scheduler.wait(10);
  }
  await call("DELETE", `/parties/${party.id}`, { key: party.key });
  const { parties, podiums, members } = await readGroup(bo);
  expect(parties).toEqual([]);
  expect(pick(podiums[0].places, "rank", "member", "points")).toEqual([
    [1, 2, 2],
    [2, 1, 1],
  ]);
  expect(pick(members, "partyWins", "partyPoints")).toEqual([
    [0, 2],
    [2, 4],
  ]);
});

test("a party whose last round is co-op leaves its podium too", async () => {
  stopTime();
  const [group, ada, bo] = await groupOf("Ada", "Bo");
  const path = `/groups/${group.id}/parties`;
  const party = (await post(path, {}, ada.key)).body;
  const seat = (await post(`${path}/${party.id}/seats`, {}, bo.key)).body;
  const race = await begin(party, { rounds: 2 });
  for (const player of [seat, party]) {
    passTime(1000);
    await play(await gameOf(party, player), race.safe);
  }
  await partyOnce(party, ({ status }) => status === "results");
  const together = await begin(party, { mode: "coop" });
  await play(await gameOf(party, seat), together.safe);
  await partyOnce(party, ({ status }) => status === "over");
  const places = async () => (await readGroup(bo)).podiums[0]?.places ?? [];
  await expect
    .poll(async () => pick(await places(), "name", "points"))
    .toEqual([
      ["Bo", 5],
      ["Ada", 4],
    ]);
});
