import { runDurableObjectAlarm } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { created, get, newGame, passTime, play, post, read, refusal, stopTime } from "./client";
import { allFinished, enter, newRace, readRace, standingsOnce, WIN } from "./racing";

test("practice is listed as such, and takes no rank from a slower first try", async () => {
  stopTime();
  const race = await newRace();
  const first = await enter(race);
  passTime(5000);
  await play(first, WIN);
  await play(await created(`/races/${race.id}/entries`, { name: "Again", practice: true }), WIN);
  expect(await standingsOnce(race, allFinished)).toMatchObject([
    { rank: 1, elapsedMs: 5000, practice: false },
    { rank: null, elapsedMs: 0, practice: true },
  ]);
  expect(await readRace(race)).toMatchObject({ entries: 2, practiceEntries: 1 });
});

test("an entry's own standing comes with any page", async () => {
  const race = await newRace();
  await enter(race, "Ada");
  const { standings, own } = (await get(`/races/${race.id}?after=1&entry=1`)).body;
  expect([standings, own.name]).toEqual([[], "Ada"]);
});

test("an entry that is given up is unfinished, and still hides the mines", async () => {
  stopTime();
  const race = await newRace();
  const entry = await enter(race);
  const resign = ({ id, key }) => post(`/games/${id}/resign`, {}, key);
  passTime(1500);
  const unfinished = { status: "expired", elapsedMs: 1500 };
  for (let times = 0; times < 2; times++, passTime(1000))
    expect((await resign(entry)).body).toMatchObject({ ...unfinished, score: null });
  expect(await standingsOnce(race, allFinished)).toMatchObject([{ ...unfinished, rank: null }]);
  const answers = [
    await play(entry, WIN),
    await get(`/games/${entry.id}/layout`, entry.key),
    await resign(await newGame()),
  ];
  expect(answers.map(refusal)).toEqual([
    "409 game_over",
    "409 game_not_over",
    "400 invalid_request",
  ]);
});

test("its maker closes a race, and every entry's game hears of it", async () => {
  stopTime();
  const race = await newRace();
  const entries = [];
  while (entries.length < 42) entries.push(await enter(race));
  const close = (key, id = race.id) => post(`/races/${id}/close`, {}, key);
  const refused = [await close(), await close(entries[0].key), await close(race.key, "daily")];
  expect(refused.map(refusal)).toEqual(["401 missing_key", "403 wrong_key", "403 wrong_key"]);

  passTime(2000);
  const { closed, standings } = (await close(race.key)).body;
  expect([closed, standings[0]]).toMatchObject([
    true,
    { status: "expired", gameId: entries[0].id },
  ]);
  expect(refusal(await play(entries[0], WIN))).toBe("409 race_closed");

  // The last two have yet to be told, and a win that slips in is not ranked.
  passTime(500);
  await play(entries[40], WIN);
  await runDurableObjectAlarm(env.RACES.getByName(race.id));
  expect(await read({ id: entries[41].id })).toMatchObject({ status: "expired", elapsedMs: 2000 });
  expect((await readRace(race)).standings.filter(({ rank }) => rank)).toEqual([]);
});

test("a board that its start cell wins ranks nobody", async () => {
  const race = await newRace({ layout: ["...*"], start: { row: 0, column: 0 } });
  await enter(race);
  expect(await readRace(race)).toMatchObject({
    ranked: false,
    standings: [{ status: "won", rank: null, practice: true }],
  });
});
