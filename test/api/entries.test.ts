import { runDurableObjectAlarm } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { call, DAY, flag, get, passTime, play, post, read, refusal, stopTime } from "./client";
import { enter, LOSE, newRace, readRace, WIN } from "./racing";
import { connect } from "./socket";

const ROUTES = ["", "/moves", "/layout", "/review"];

describe("while its race is open", () => {
  test("a winner's watch link gives nothing away, and the winner sees all", async () => {
    const entry = await enter(await newRace());
    await play(entry, WIN);
    for (const route of ROUTES) {
      const path = `/games/${entry.id}${route}`;
      expect([refusal(await get(path)), refusal(await get(path, "wrong"))]).toEqual([
        "401 missing_key",
        "403 wrong_key",
      ]);
      expect((await get(path, entry.key)).status).toBe(200);
    }
  });

  test("an entry's socket is silent until a join with its key", async () => {
    const entry = await enter(await newRace());
    const [stranger, owner] = [
      await connect(`/games/${entry.id}`),
      await connect(`/games/${entry.id}`),
    ];
    stranger.send({ type: "join", key: "wrong" });
    expect((await stranger.next()).problem.code).toBe("wrong_key");
    owner.send({ type: "join", key: entry.key });
    expect((await owner.next()).game.id).toBe(entry.id);
    await post(`/games/${entry.id}/hint`, {}, entry.key);
    await play(entry, WIN);
    expect((await owner.drain()).map(({ type }) => type)).toEqual(["game", "change"]);
    expect([await stranger.drain(), stranger.presences]).toEqual([[], []]);
  });

  test("a lost entry shows only the mine that it hit", async () => {
    const entry = await enter(await newRace());
    const owner = await connect(`/games/${entry.id}`);
    owner.send({ type: "join", key: entry.key });
    await owner.next();
    expect((await play(entry, [flag(0, 4), LOSE])).body).toMatchObject({
      status: "lost",
      board: ["1XCCF"],
      score: null,
    });
    expect(await owner.next()).toMatchObject({
      score: null,
      cells: [
        [0, 4, "F"],
        [0, 1, "X"],
      ],
    });
    const ask = (route) => get(`/games/${entry.id}/${route}`, entry.key);
    expect((await ask("moves")).body.moves.at(-1).cells).toEqual([[0, 1, "X"]]);
    expect([refusal(await ask("layout")), refusal(await ask("review"))]).toEqual(
      Array(2).fill("409 game_not_over"),
    );
    expect(refusal(await post(`/games/${entry.id}/hint`, {}, entry.key))).toBe("409 game_over");
  });
});

test("an entry cannot be paused, deleted, rematched or made into a race", async () => {
  const entry = await enter(await newRace());
  const { id, key } = entry;
  const answers = [await post(`/games/${id}/pause`, { paused: true }, key)];
  await play(entry, WIN);
  answers.push(
    await call("DELETE", `/games/${id}`, { key }),
    await post(`/games/${id}/rematch`, {}, key),
    await post("/races", { fromGame: id }),
  );
  expect(answers.map(refusal)).toEqual(Array(4).fill("409 race_entry"));
});

describe("after the close", () => {
  test("an unfinished entry has expired, its clock stands, and nothing more is taken", async () => {
    stopTime();
    const race = await newRace();
    passTime(7 * DAY - 500);
    const entry = await enter(race);
    const waiting = await connect(`/games/${entry.id}`);
    passTime(DAY);
    const expired = { status: "expired", elapsedMs: 500 };
    await runDurableObjectAlarm(env.GAMES.getByName(entry.id));
    expect((await waiting.next()).game).toMatchObject(expired);
    expect((await readRace(race)).standings).toMatchObject([{ ...expired, gameId: entry.id }]);
    expect(refusal(await play(entry, WIN))).toBe("409 race_closed");
    expect(refusal(await post(`/races/${race.id}/entries`, { name: "Late" }))).toBe(
      "409 race_closed",
    );
  });

  test("anyone can replay a lost entry, with its mines", async () => {
    stopTime();
    const entry = await enter(await newRace());
    await play(entry, [flag(0, 4), LOSE]);
    passTime(7 * DAY);
    expect(await read({ id: entry.id })).toMatchObject({ board: ["1XC*!"], score: { threeBV: 3 } });
    for (const route of ROUTES) expect((await get(`/games/${entry.id}${route}`)).status).toBe(200);
  });
});
