// The fixtures are rooms as a release stored them, with what it answered. They never change.
import { abortAllDurableObjects, runDurableObjectAlarm } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import {
  call,
  DAY,
  get,
  inRoom,
  logLines,
  newGame,
  open,
  passTime,
  play,
  post,
  refusal,
  sql,
  stopTime,
} from "../api/client";
import { enter, LOSE, standingsOnce, WIN } from "../api/racing";

const FILES = import.meta.glob("../fixtures/format-1/*.json", { eager: true, import: "default" });
const FIXTURES = Object.fromEntries(
  Object.entries(FILES).map(([path, room]) => [/([\w-]+)\.json/.exec(path)[1], room]),
);

async function restore(name) {
  const { binding, id, now, schema, rows } = FIXTURES[name];
  stopTime(now);
  await inRoom(binding, id, async (_room, { storage }) => {
    await storage.deleteAll();
    storage.sql.exec(schema);
    for (const row of rows) storage.sql.exec("INSERT INTO journal VALUES (?, ?, ?, ?, ?)", ...row);
    await storage.sync();
  });
  await abortAllDurableObjects();
  return FIXTURES[name];
}

describe("format 1", () => {
  test.each(Object.keys(FIXTURES))("%s opens whole", async (name) => {
    const { key, answers } = await restore(name);
    for (const [path, answer] of Object.entries(answers))
      expect((await get(path, key)).body).toMatchObject(answer);
  });

  test("a ready game lays its seed's board", async () => {
    const fresh = await newGame({
      seed: 42,
      moves: [{ action: "flag", row: 8, column: 8 }, open(4, 4)],
    });
    expect((await play(await restore("game-ready"), open(4, 4))).body.board).toEqual(fresh.board);
  });

  test("a paused game knows its client's refs, and plays on to a win", async () => {
    const game = await restore("game-playing");
    expect((await play(game, open(0, 3), "?client=me&ref=35")).body.paused).toBe(true);
    expect((await play(game, WIN)).body).toMatchObject({
      status: "won",
      elapsedMs: 3500,
      assisted: true,
      version: 38,
    });
  });

  test.each(["game-won", "game-lost", "game-expired"])(
    "%s still has its layout and review",
    async (name) => {
      const { id } = await restore(name);
      expect((await get(`/games/${id}/layout`)).body.layout).toEqual([".*.*."]);
      expect((await get(`/games/${id}/review`)).body.moves[0].verdict).toBe("first");
    },
  );

  test("a plain duel keeps its cool times, and plays on", async () => {
    const { id, key } = await restore("duel-plain");
    expect(refusal(await post(`/duels/${id}/actions`, { action: "powerStrike" }, key))).toBe(
      "409 cooling_down",
    );
    expect(
      (await post(`/duels/${id}/actions`, { action: "attack" }, key)).body.log[2].blocked,
    ).toBeGreaterThan(0);
  });

  test("a minefield duel plays on, against its computer", async () => {
    const { id, key } = await restore("duel-minefield");
    const { body } = await post(`/duels/${id}/actions`, { action: "defend" }, key);
    expect([body.turn, body.log.at(-2)]).toMatchObject([3, { fighter: 1, action: "dig" }]);
  });

  test("a race takes the result of its entry, and new entries", async () => {
    const [race, entry] = [await restore("race"), await restore("race-entry")];
    passTime(100);
    await play(entry, WIN);
    await play(await enter(race, "Fourth"), LOSE);
    const standings = await standingsOnce(race, (all) =>
      all.every(({ status }) => status !== "playing"),
    );
    expect(standings.map(({ name }) => name)).toEqual(["Third", "Ada", "지뢰", "Fourth"]);
  });
});

test.each(["game-playing", "duel-plain", "race"])(
  "%s in a newer format is refused, and left alone",
  async (name) => {
    const logged = logLines();
    const { binding, id, key, answers } = await restore(name);
    await sql(
      binding,
      id,
      "UPDATE journal SET format = 2 WHERE id = (SELECT max(id) FROM journal)",
    );
    await inRoom(binding, id, (_room, { storage }) => storage.setAlarm(Date.now() + DAY));
    const before = await sql(binding, id, "SELECT * FROM journal");
    const [path] = Object.keys(answers);
    expect(refusal(await get(path))).toBe("503 unavailable");
    if (binding === "GAMES")
      expect(refusal(await call("DELETE", path, { key }))).toBe("503 unavailable");
    passTime(1000 * DAY);
    await runDurableObjectAlarm(env[binding].getByName(id));
    expect(await sql(binding, id, "SELECT * FROM journal")).toEqual(before);
    expect(logged()[0].message).toBe("The stored format is 2, and this release reads up to 1.");
  },
);
