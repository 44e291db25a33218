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
} from "../api/client";
import { enter, LOSE, standingsOnce, WIN } from "../api/racing";
import { storedRooms } from "./stored-rooms";

const restore = storedRooms(
  import.meta.glob("../fixtures/format-1/*.json", { eager: true, import: "default" }),
);

describe("format 1", () => {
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

  test("a game's old moves count as its clicks", async () => {
    const game = await restore("game-playing");
    const { score } = (await play(game, WIN)).body;
    expect(score.allClicks).toEqual({ left: 3, right: 35, chord: 0 });
    await abortAllDurableObjects();
    expect((await get(`/games/${game.id}/clicks`)).body.clicks).toHaveLength(38);
    expect((await get(`/games/${game.id}`)).body.score).toEqual(score);
  });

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
      "UPDATE journal SET format = 4 WHERE id = (SELECT max(id) FROM journal)",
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
    expect(logged()[0].message).toBe("The stored format is 4, and this release reads up to 3.");
  },
);
