import { abortAllDurableObjects } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, test, vi } from "vitest";
import {
  call,
  created,
  flag,
  gameOn,
  get,
  logLines,
  open,
  play,
  post,
  read,
  refusal,
  sql,
  unmark,
} from "../api/client";
import { newRace, readRace } from "../api/racing";
import { connect } from "../api/socket";

/** Makes SQLite itself refuse the room's writes, until the answer is called. */
async function failWrites(binding, id) {
  await sql(
    binding,
    id,
    "CREATE TRIGGER full BEFORE INSERT ON journal BEGIN SELECT RAISE(FAIL, 'disk is full'); END",
  );
  return () => sql(binding, id, "DROP TRIGGER full");
}

describe("a failed write is unavailable, and leaves memory and storage in agreement", () => {
  async function game() {
    const made = await gameOn(".*.*.");
    return [
      "GAMES",
      made.id,
      () => read(made),
      () => play(made, [flag(0, 1), open(0, 0)], "?client=me&ref=1"),
    ];
  }
  async function duel() {
    const { id, keys } = await created("/duels", {
      fighters: [{}, { computer: true }],
      minefield: true,
    });
    return [
      "DUELS",
      id,
      async () => (await get(`/duels/${id}`)).body,
      () => post(`/duels/${id}/actions`, { action: "attack" }, keys[0]),
    ];
  }
  async function race() {
    const made = await newRace();
    return [
      "RACES",
      made.id,
      () => readRace(made),
      () => post(`/races/${made.id}/entries`, { name: "Runner" }),
    ];
  }

  test.each(Object.entries({ game, duel, race }))("in a %s", async (_name, make) => {
    const logged = logLines();
    const [binding, id, look, change] = await make();
    const before = await look();
    const repair = await failWrites(binding, id);
    const answer = await change();
    expect([refusal(answer), answer.headers.get("Retry-After")]).toEqual(["503 unavailable", "2"]);
    expect(await look()).toEqual(before);
    expect(logged()).toMatchObject([
      { level: "error", code: "unavailable", message: expect.stringContaining("disk is full") },
    ]);

    await repair();
    expect((await change()).status).toBeLessThan(300);
    const { elapsedMs: _running, ...after } = await look();
    expect(before).not.toMatchObject(after);
    await abortAllDurableObjects();
    expect(await look()).toMatchObject(after);
  });
});

test("on a socket, later requests wait for one that failed, so that resending loses none", async () => {
  logLines();
  const game = await gameOn(".*.*.");
  const [player, watcher] = [
    await connect(`/games/${game.id}`),
    await connect(`/games/${game.id}`),
  ];
  player.send({ type: "join", key: game.key, client: "me" });
  await vi.waitFor(() => expect(player.presences.at(-1).players).toHaveLength(1), 30_000);
  await Promise.all([player.next(), watcher.next()]);
  async function answerTo(ref, moves) {
    player.send({ type: "moves", ref, moves });
    const first = await player.next();
    return first.problem?.code ?? (await player.next()).type;
  }

  vi.useFakeTimers({ toFake: ["Date"] });
  const repair = await failWrites("GAMES", game.id);
  expect(await answerTo(1, flag(0, 1))).toBe("unavailable");
  await repair();
  expect(await answerTo(2, unmark(0, 1))).toBe("unavailable");
  expect(await watcher.drain()).toEqual([]);
  expect([await answerTo(1, flag(0, 1)), await answerTo(2, unmark(0, 1))]).toEqual([
    "done",
    "done",
  ]);
  expect((await read(game)).version).toBe(2);
});

test.each([
  [
    "an overloaded object",
    Object.assign(new Error("Durable Object is overloaded."), { overloaded: true }),
    undefined,
  ],
  [
    "a spent quota",
    new Error("Exceeded allowed volume of requests in Durable Objects free tier."),
    true,
  ],
  ["spent rows", new Error("Exceeded allowed rows written in Durable Objects free tier."), true],
])("%s is unavailable, and is not asked again", async (_name, error, quota) => {
  logLines();
  const game = await gameOn(".*.*.");
  const move = vi.fn().mockRejectedValue(error);
  vi.spyOn(env.GAMES, "getByName").mockReturnValue({ move });
  const { status, body } = await play(game, open(0, 0));
  expect([status, body.code, body.quota]).toEqual([503, "unavailable", quota]);
  expect(move).toHaveBeenCalledOnce();
});

test("a bug is one log line without the key, and a problem without a stack", async () => {
  const logged = logLines();
  const game = await gameOn(".*.*.");
  await sql(
    "GAMES",
    game.id,
    "UPDATE journal SET snapshot = json_remove(snapshot, '$.state.settings')",
  );
  await abortAllDurableObjects();
  const answer = await play(game, open(0, 0));
  expect([refusal(answer), answer.body.detail]).toEqual([
    "500 internal_error",
    "Something went wrong on the server, and was logged.",
  ]);
  expect(logged()).toMatchObject([
    { code: "internal_error", where: "a game", name: "TypeError", stack: expect.any(String) },
  ]);
  expect(JSON.stringify(logged())).not.toContain(game.key);
});

test("a game with a damaged row says so, and its key alone deletes it", async () => {
  logLines();
  const game = await gameOn(".*.*.");
  await play(game, flag(0, 1));
  await sql("GAMES", game.id, "UPDATE journal SET event = '{' WHERE snapshot IS NULL");
  await abortAllDurableObjects();
  const answer = await get(`/games/${game.id}`);
  expect([refusal(answer), answer.body.detail]).toEqual([
    "500 internal_error",
    expect.stringContaining("is damaged"),
  ]);
  const remove = async (key) => (await call("DELETE", `/games/${game.id}`, { key })).status;
  expect([await remove("wrong"), await remove(game.key)]).toEqual([403, 204]);
  expect((await get(`/games/${game.id}`)).status).toBe(404);
});
