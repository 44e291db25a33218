import { expect, test } from "vitest";
import { DAY, get, passTime, post, refusal, setting, stopTime, tablesOf } from "./client";
import { enter, readRace } from "./racing";
import { connect } from "./socket";

const DAILY = { id: "daily" };

test("two first requests of a day make one no-guess Intermediate board", async () => {
  stopTime("2100-03-01T08:00:00Z");
  const [one, other] = await Promise.all([enter(DAILY), enter(DAILY)]);
  expect(one).toMatchObject({
    raceId: "daily-2100-03-01",
    height: 16,
    mines: 40,
    noGuess: true,
    board: other.board,
  });
  expect((await readRace(DAILY)).entries).toBe(2);
});

test("a date's boards open when it begins anywhere on Earth", async () => {
  stopTime("2100-04-09T09:59:59.999Z");
  expect(refusal(await get("/races/pocket-2100-04-10"))).toBe("404 not_found");
  passTime(1);
  expect(await enter({ id: "pocket-2100-04-10" })).toMatchObject({
    height: 12,
    mines: 22,
    lives: 1,
  });
  expect((await readRace({ id: "pocket" })).id).toBe("pocket-2100-04-09");
});

test("daily turns over at midnight UTC, and its board closes when the date has ended everywhere", async () => {
  stopTime("2100-04-30T23:59:59.999Z");
  const entry = await enter(DAILY);
  passTime(1);
  expect(await readRace(DAILY)).toMatchObject({ id: "daily-2100-05-01", entries: 0 });
  expect(await readRace({ id: entry.raceId })).toMatchObject({
    id: "daily-2100-04-30",
    closesAt: "2100-05-01T12:00:00.000Z",
    closed: false,
  });
  passTime(DAY / 2);
  expect(await readRace({ id: entry.raceId })).toMatchObject({
    closed: true,
    standings: [{ status: "expired" }],
  });
  expect(refusal(await post(`/races/${entry.raceId}/entries`, { name: "Late" }))).toBe(
    "409 race_closed",
  );
  expect((await enter(DAILY)).board).not.toEqual(entry.board);
});

test("a socket can be the day's first request", async () => {
  stopTime("2100-06-01T00:00:00Z");
  expect((await (await connect("/races/daily")).next()).race.id).toBe("daily-2100-06-01");
});

test.each(["daily-2100-07-03", "daily-2100-06-30", "daily-2100-02-31"])(
  "on 2100-07-01, %s is not found and stores nothing",
  async (id) => {
    stopTime("2100-07-01T12:00:00Z");
    const answers = [
      await get(`/races/${id}`),
      await post(`/races/${id}/entries`, { name: "Early" }),
    ];
    expect(answers.map(refusal)).toEqual(Array(2).fill("404 not_found"));
    expect(await tablesOf("RACES", id)).toEqual([]);
  },
);

test("a setting turns the daily race off", async () => {
  stopTime("2100-08-01T12:00:00Z");
  setting("DAILY_RACE", "off");
  expect((await get("/races/daily")).body.detail).toContain("switched off");
  expect(refusal(await get("/races/daily-2100-08-01"))).toBe("404 not_found");
});
