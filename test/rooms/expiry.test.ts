import { abortAllDurableObjects, runDurableObjectAlarm } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, test, vi } from "vitest";
import { Room } from "../../worker/rooms/shared/room";
import {
  created,
  DAY,
  flag,
  get,
  inRoom,
  KINDS,
  logLines,
  newGame,
  passTime,
  play,
  question,
  setting,
  sql,
  stopTime,
  tablesOf,
} from "../api/client";
import { enter, newRace } from "../api/racing";
import { connect } from "../api/socket";

const DAY_RENEWED = "2100-01-01T00:02:00Z";

const ring = (binding, id) => runDurableObjectAlarm(env[binding].getByName(id));
const alarmOf = (binding, id) => inRoom(binding, id, (_room, { storage }) => storage.getAlarm());
const isKept = async (binding, id) => (await tablesOf(binding, id)).length > 0;

async function isKeptAfter(days, binding, id) {
  passTime(days * DAY);
  await ring(binding, id);
  return isKept(binding, id);
}

test.each(KINDS)(
  "one of the %s deletes itself after 90 untouched days, and closes its sockets",
  async (binding, path, body) => {
    stopTime();
    const { id } = await created(path, body);
    const watcher = await connect(`${path}/${id}`);
    expect([await isKeptAfter(89, binding, id), await isKeptAfter(1, binding, id)]).toEqual([
      true,
      false,
    ]);
    expect([
      (await get(`${path}/${id}`)).status,
      (await watcher.closed).code,
      await alarmOf(binding, id),
    ]).toEqual([404, 4404, null]);
  },
);

describe("an expiry never rings on a day whose rows may be spent", () => {
  const alarmTime = async (binding, id) => new Date(await alarmOf(binding, id)).toISOString();

  test.each(KINDS)(
    "for one of the %s, it waits until the day is renewed",
    async (binding, path, body) => {
      stopTime("2100-01-01T23:00:00Z");
      const { id } = await created(path, body);
      expect(await alarmTime(binding, id)).toBe("2100-04-02T00:02:00.000Z");
    },
  );

  test("but need not wait on a server of one's own", async () => {
    stopTime("2100-01-01T23:00:00Z");
    setting("SELF_HOSTED", "1");
    expect(await alarmTime("GAMES", (await newGame()).id)).toBe("2100-04-01T23:00:00.000Z");
  });

  test("and a race's close takes its place only for a watcher", async () => {
    stopTime("2100-01-01T23:00:00Z");
    const { id, closesAt } = await newRace();
    await connect(`/races/${id}`);
    await vi.waitFor(async () => expect(await alarmTime("RACES", id)).toBe(closesAt), 30_000);
  });

  test("and an alarm that was lost is set by the next visit that can", async () => {
    const logged = logLines();
    const { id } = await newGame();
    await inRoom("GAMES", id, (_room, { storage }) => storage.deleteAlarm());
    await abortAllDurableObjects();
    await inRoom("GAMES", id, (_room, { storage }) => {
      vi.spyOn(storage, "setAlarm").mockRejectedValueOnce(
        new Error("Exceeded allowed rows written in Durable Objects free tier."),
      );
    });
    await get(`/games/${id}`);
    await vi.waitFor(() => expect(logged()).toHaveLength(1), 30_000);
    await get(`/games/${id}`);
    await vi.waitFor(async () => expect(await alarmOf("GAMES", id)).not.toBeNull(), 30_000);
  });
});

test("a move sets no alarm, yet puts the expiry off", async () => {
  stopTime(DAY_RENEWED);
  const game = await newGame();
  const first = Date.now() + 90 * DAY;
  passTime(50 * DAY);
  await abortAllDurableObjects();
  await play(game, flag(0, 0));
  await play(game, question(0, 0));
  expect(await alarmOf("GAMES", game.id)).toBe(first);
  expect(await isKeptAfter(40, "GAMES", game.id)).toBe(true);
  expect(await alarmOf("GAMES", game.id)).toBe(first + 50 * DAY);
});

test("a visit counts as a touch, and is stored at most once a day", async () => {
  stopTime();
  const { id } = await newGame();
  for (const days of [0.5, 60, 0.5]) {
    passTime(days * DAY);
    await get(`/games/${id}`);
  }
  expect(await sql("GAMES", id, "SELECT id FROM journal")).toHaveLength(2);
  expect([await isKeptAfter(89, "GAMES", id), await isKeptAfter(1, "GAMES", id)]).toEqual([
    true,
    false,
  ]);
});

describe("KEEP_DAYS", () => {
  test.each(["0", "", "ninety", "3650000"])(
    "of %j deletes nothing, not even what was due",
    async (days) => {
      stopTime();
      const earlier = await newGame();
      setting("KEEP_DAYS", days);
      expect(await alarmOf("GAMES", (await newGame()).id)).toBeNull();
      expect(await isKeptAfter(1000, "GAMES", earlier.id)).toBe(true);
    },
  );

  test("that is no number is logged, once", async () => {
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    setting("KEEP_DAYS", "30d");
    await Promise.all([newGame(), newGame()]);
    expect(warn.mock.calls).toEqual([[expect.stringMatching(/KEEP_DAYS must be .*30d/)]]);
  });

  test("reaches a room from before it was set, when that is next opened", async () => {
    stopTime();
    setting("KEEP_DAYS", "0");
    const { id } = await newGame();
    env.KEEP_DAYS = "3";
    await abortAllDurableObjects();
    await get(`/games/${id}`);
    await vi.waitFor(async () => expect(await alarmOf("GAMES", id)).not.toBeNull(), 30_000);
    expect(await isKeptAfter(3, "GAMES", id)).toBe(false);
  });

  test("never cuts an open race or its entries short", async () => {
    stopTime();
    setting("KEEP_DAYS", "1");
    const race = await newRace();
    const entry = await enter(race);
    expect([
      await isKeptAfter(6, "RACES", race.id),
      await isKeptAfter(0, "GAMES", entry.id),
    ]).toEqual([true, true]);
    expect([
      await isKeptAfter(1, "RACES", race.id),
      await isKeptAfter(0, "GAMES", entry.id),
    ]).toEqual([false, false]);
  });
});

test("a room may have a shorter lifetime, and outlives its early alarm once that has grown", async () => {
  stopTime(DAY_RENEWED);
  const kind = {
    noun: "game",
    apply: (state) => void (state.shared = true),
    tasks: () => ({
      lifetimeMs: ({ shared }, usualMs) => (shared ? usualMs : 7 * DAY),
      neededUntil: () => 0,
      nextDueAt: () => Infinity,
      perform() {},
    }),
  };
  const daysKept = (id, events) =>
    inRoom("GAMES", id, async (_room, object) => {
      const room = new Room(object, env, kind);
      const began = Date.now();
      room.journal.begin({ shared: false }, null);
      await room.schedule.arm();
      for (const event of events) room.journal.append(event);
      while (room.journal.state() !== null) {
        passTime((await object.storage.getAlarm()) - Date.now());
        await room.schedule.ring();
      }
      return (Date.now() - began) / DAY;
    });
  expect([await daysKept("alone", []), await daysKept("shared", [{}])]).toEqual([7, 90]);
});
