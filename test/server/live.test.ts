import { describe, expect, test, vi } from "vitest";
import { flag, open, unmark } from "../support/moves";
import { server } from "../support/shared-server";
import { clientOf } from "./http";

const { call, get, post, connect } = clientOf(server);
const gameOn = async (layout, more = {}) => (await post("/games", { layout, ...more })).body;
const read = async ({ id }) => (await get(`/games/${id}`)).body;
const play = ({ id, key }, moves, query = "") => post(`/games/${id}/moves${query}`, moves, key);

async function joinGame({ id, key }, more = {}) {
  const client = await connect(`/games/${id}`);
  client.send({ type: "join", key, ...more });
  await client.drain();
  return client;
}

const FIELD = ".*.*.";
const types = (messages) => messages.map((message) => message.problem?.code ?? message.type);

test("a socket first gets the game, and pong for ping", async () => {
  const game = await gameOn(FIELD);
  const client = await connect(`/games/${game.id}`);
  expect(await client.next()).toEqual({ type: "game", game: await read(game) });
  client.send("ping");
  expect([await client.next(), client.presences]).toEqual(["pong", []]);
});

test("without an upgrade the route is refused", async () => {
  expect((await get(`/games/${(await gameOn(FIELD)).id}/live`)).body.code).toBe("invalid_request");
});

test("a move reaches everyone as a change, before its done", async () => {
  const game = await gameOn(FIELD);
  const [player, watcher] = [
    await joinGame(game, { name: " 지뢰 <b> " }),
    await joinGame({ id: game.id }),
  ];
  player.send({ type: "moves", ref: 1, moves: [open(0, 0), flag(0, 1)] });
  const cells = [
    [0, 0, "1"],
    [0, 1, "F"],
  ];
  const change = {
    type: "change",
    version: 2,
    status: "playing",
    minesLeft: 1,
    livesLeft: 1,
    frozenMs: 0,
    elapsedMs: expect.any(Number),
    score: null,
    player: "지뢰 <b>",
    cells,
  };
  expect(await player.drain()).toEqual([change, { type: "done", ref: 1, version: 2 }]);
  expect(await watcher.drain()).toEqual([change]);
  expect((await get(`/games/${game.id}/moves`)).body.moves[0].player).toBe("지뢰 <b>");

  await play(game, open(0, 3));
  expect(await watcher.drain()).toMatchObject([
    { status: "lost", player: null, score: { clicks: 3 }, cells: [[0, 3, "X"]] },
  ]);
});

test("moves sent without waiting are played in order, and count once across sockets and HTTP", async () => {
  const game = await gameOn(FIELD, { moves: [flag(0, 1)] });
  const sequence = [open(0, 1), unmark(0, 1)].map((moves, ref) => ({ type: "moves", ref, moves }));
  for (const expected of [
    ["done", "change", "done"],
    ["done", "done"],
  ]) {
    const player = await joinGame(game, { client: "me" });
    sequence.forEach(player.send);
    expect(types(await player.drain())).toEqual(expected);
  }
  expect((await play(game, open(0, 1), "?client=me&ref=0")).body.status).toBe("ready");
});

test("a stream of messages, good and bad, is answered in order", async () => {
  const player = await joinGame(await gameOn(FIELD), { client: "me" });
  const refs = Array.from({ length: 150 }, (_, index) => index);
  for (const ref of refs)
    player.send({ type: "moves", ref, moves: [(ref % 2 ? flag : unmark)(ref % 3 ? 0 : 99, 0)] });
  const answers = (await player.drain()).filter(({ type }) => type !== "change");
  expect(answers.map(({ ref }) => ref)).toEqual(refs);
});

test("a watcher cannot play, nor can a wrong key, which watches on", async () => {
  const game = await gameOn(FIELD);
  const client = await connect(`/games/${game.id}`);
  client.send({ type: "join", key: "wrong" });
  client.send({ type: "moves", ref: 4, moves: [open(0, 0)] });
  expect((await client.drain()).slice(1)).toMatchObject([
    { ref: null, problem: { code: "wrong_key" } },
    { ref: 4, problem: { status: 401, code: "missing_key" } },
  ]);
  await play(game, open(0, 2));
  expect(await client.drain()).toMatchObject([{ version: 1, cells: [[0, 2, "2"]] }]);
});

test.each([
  ["not JSON", "hello", null, "invalid_request"],
  ["binary", Uint8Array.of(1), null, "invalid_request"],
  ["not an object", "null", null, "invalid_request"],
  ["of an unknown type", { type: "dance" }, null, "invalid_request"],
  ["without a ref", { type: "moves", moves: [] }, null, "invalid_request"],
  ["off the board", { type: "moves", ref: 3, moves: [open(7, 7)] }, 3, "invalid_request"],
  ["a name with an override", { type: "join", name: "a\u202Eb" }, null, "invalid_request"],
  ["a name of 25", { type: "join", name: "🙂".repeat(25) }, null, "invalid_request"],
  [
    "a batch over 1,000",
    { type: "moves", ref: 3, moves: Array(1001).fill(open(0, 0)) },
    3,
    "too_large",
  ],
  ["over 128 KiB", `"${"지".repeat(44_000)}"`, null, "too_large"],
])(
  "a message that is %s gets a problem, and the socket plays on",
  async (_name, message, ref, code) => {
    const player = await joinGame(await gameOn(FIELD));
    player.send(message);
    expect(await player.next()).toMatchObject({ type: "problem", ref, problem: { code } });
    player.send({ type: "moves", ref: 9, moves: [open(0, 0)] });
    expect(types(await player.drain())).toEqual(["change", "done"]);
  },
);

test("the game is sent again after a pause, a first hint and a rematch", async () => {
  const game = await gameOn(FIELD, { moves: [open(0, 0)] });
  const watcher = await joinGame({ id: game.id });
  for (const [route, body] of [["pause", { paused: true }], ["hint"], ["rematch"]]) {
    await post(`/games/${game.id}/${route}`, body, game.key);
    await post(`/games/${game.id}/${route}`, body, game.key);
  }
  expect((await watcher.drain()).map((message) => message.game)).toMatchObject([
    { paused: true },
    { assisted: true },
    { rematchId: expect.any(String) },
  ]);
});

test("deleting the game closes its sockets", async () => {
  const game = await gameOn(FIELD);
  const watcher = await joinGame({ id: game.id });
  await call("DELETE", `/games/${game.id}`, undefined, game.key);
  expect((await watcher.closed).code).toBe(4404);
});

describe("presence", () => {
  test("tells who plays and how many watch, also when somebody leaves", async () => {
    const game = await gameOn(FIELD);
    const ada = await joinGame(game, { name: "Ada" });
    const others = [await joinGame(game), await joinGame({ id: game.id })];
    await ada.drain();
    const { you, players, watchers } = ada.presences.at(-1);
    expect([players.length, watchers]).toEqual([2, 1]);
    expect(players).toContainEqual({ id: you, name: "Ada" });
    for (const other of others) other.close();
    await vi.waitFor(
      () => expect(ada.presences.at(-1)).toMatchObject({ players: [{ id: you }], watchers: 0 }),
      30_000,
    );
  });

  test("counts a client that has come back on a new socket once", async () => {
    const game = await gameOn(FIELD);
    await joinGame(game, { client: "phone" });
    const back = await joinGame(game, { client: "phone" });
    const { you, ...others } = back.presences.at(-1);
    expect(others).toMatchObject({ players: [{ id: you }], watchers: 0 });
  });

  test("a player's pointer goes to the others alone", async () => {
    const game = await gameOn(FIELD);
    const [player, watcher] = [await joinGame(game), await joinGame({ id: game.id })];
    player.send({ type: "pointer", cell: { row: 0, column: 2 } });
    expect(await player.drain()).toEqual([]);
    expect(await watcher.drain()).toEqual([
      { type: "pointer", id: player.presences[0].you, cell: { row: 0, column: 2 } },
    ]);
  });
});
