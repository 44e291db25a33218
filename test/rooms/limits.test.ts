import { abortAllDurableObjects } from "cloudflare:test";
import { exports } from "cloudflare:workers";
import { describe, expect, test, vi } from "vitest";
import {
  call,
  flag,
  gameOn,
  inRoom,
  logLines,
  newGame,
  open,
  ORIGIN,
  passTime,
  play,
  post,
  question,
  read,
  refusal,
  setting,
  sql,
  stopTime,
} from "../api/client";
import { connect, upgrade } from "../api/socket";
import { clientOf, makerOf } from "../support/page";

const marks = (count) =>
  Array.from({ length: count }, (_, index) => (index % 2 ? flag : question)(0, 0));

test("a game stores 50,000 moves, and refuses whole a batch that would pass that", async () => {
  const game = await newGame();
  for (let batch = 0; batch < 49; batch++) await play(game, marks(1000));
  await play(game, marks(998));
  expect(refusal(await play(game, marks(3)))).toBe("409 limit_reached");
  expect((await play(game, marks(2))).body.version).toBe(50_000);
});

test("pauses end at 100,000 stored requests", async () => {
  const game = await newGame();
  await sql("GAMES", game.id, "UPDATE journal SET id = 99998");
  await abortAllDurableObjects();
  const pause = (paused) => post(`/games/${game.id}/pause`, { paused }, game.key);
  expect([(await pause(true)).status, refusal(await pause(false))]).toEqual([
    200,
    "409 limit_reached",
  ]);
  expect((await play(game, flag(0, 0))).body.paused).toBe(false);
});

test("a room takes 500 sockets", async () => {
  const { id } = await newGame();
  await inRoom("GAMES", id, (_room, state) => {
    for (let socket = 0; socket < 499; socket++) {
      const [theirs, ours] = Object.values(new WebSocketPair());
      state.acceptWebSocket(ours);
      ours.serializeAttachment({ id: `${socket}`, plays: false });
      theirs.accept();
    }
  });
  await connect(`/games/${id}`);
  expect(await (await upgrade(`/games/${id}`)).json()).toMatchObject({
    status: 409,
    code: "limit_reached",
  });
});

test("a socket takes 200 messages a second, and then goes on", async () => {
  stopTime();
  const client = await connect(`/games/${(await newGame()).id}`);
  await client.next();
  const codes = [];
  for (let ref = 1; ref <= 202; ref++) {
    if (ref === 202) passTime(1000);
    client.send({ type: "moves", ref, moves: [] });
    codes.push((await client.next()).problem.code);
  }
  expect(codes).toEqual([...Array(200).fill("missing_key"), "rate_limited", "missing_key"]);
});

test("a request that changes something writes one row, and any other none", async () => {
  const game = await gameOn(".*.*.");
  const cursors = [];
  await inRoom("GAMES", game.id, (_room, { storage }) => {
    const exec = storage.sql.exec.bind(storage.sql);
    vi.spyOn(storage.sql, "exec").mockImplementation(
      (...query) => cursors[cursors.push(exec(...query)) - 1],
    );
  });
  async function rowsWrittenBy(request) {
    cursors.length = 0;
    await request();
    return inRoom("GAMES", game.id, () =>
      cursors.reduce((sum, { rowsWritten }) => sum + rowsWritten, 0),
    );
  }
  const requests = [
    () => play(game, marks(1000)),
    () => play(game, open(0, 2)),
    () => play(game, open(0, 2)),
    () => read(game),
  ];
  const written = [];
  for (const request of requests) written.push(await rowsWrittenBy(request));
  expect(written).toEqual([1, 1, 0, 0]);
});

describe("rate limits", () => {
  const from = (address, method, path, body?) =>
    call(method, path, { body, key: "key", headers: { "CF-Connecting-IP": address } });
  const ID = "MadeUpMadeUp12345";
  function spent(allowance) {
    const limit = vi.fn().mockResolvedValue({ success: false });
    setting(allowance, { limit });
    return limit;
  }

  test.each([
    [
      "CREATIONS",
      [
        "/games",
        "/duels",
        "/races",
        "/races/daily/entries",
        `/games/${ID}/rematch`,
        `/duels/${ID}/rematch`,
      ],
    ],
    [
      "MOVES",
      [`/games/${ID}/moves`, `/games/${ID}/pause`, `/duels/${ID}/actions`, `/duels/${ID}/name`],
    ],
    ["SOLVER_CALLS", ["/analysis", `/games/${ID}/hint`, `/games/${ID}/review`]],
  ])("%s guards its routes", async (allowance, paths) => {
    spent(allowance);
    for (const path of paths) {
      const answer = await from("203.0.113.7", path.endsWith("review") ? "GET" : "POST", path);
      expect([refusal(answer), answer.headers.get("Retry-After")]).toEqual([
        "429 rate_limited",
        "60",
      ]);
    }
  });

  test.each([
    ["203.0.113.7", "203.0.113.7"],
    ["::ffff:203.0.113.7", "203.0.113.7"],
    ["2001:db8:1:2:3:4:5:6", "2001:db8:1:2"],
    ["2001:db8::9", "2001:db8:0:0"],
  ])("count %s as %s", async (address, key) => {
    const limit = spent("CREATIONS");
    await from(address, "POST", "/games");
    expect(limit).toHaveBeenCalledWith({ key });
  });

  test.each(["127.0.0.1", "127.8.8.8", "::1", "::ffff:127.0.0.1"])(
    "leave %s alone",
    async (address) => {
      spent("CREATIONS");
      expect((await from(address, "POST", "/games")).status).toBe(201);
    },
  );

  test.each([
    ["missing", undefined],
    ["broken", { limit: () => Promise.reject(new Error("down")) }],
  ])("let requests through where the binding is %s", async (_name, binding) => {
    logLines();
    setting("CREATIONS", binding);
    expect((await from("203.0.113.7", "POST", "/games")).status).toBe(201);
  });
});

test("past 10,000 pauses a page's clock runs on, and its moves and new lives still count", async () => {
  stopTime();
  const client = clientOf(ORIGIN, (url, init) => exports.default.fetch(url, init));
  const layout = [".*.*.*."];
  const page = makerOf(client, layout);
  page.click(open(0, 0), { layout });
  await page.report();
  let ref = 0;
  async function report(...given) {
    const now = Date.now();
    const commands = given.map((command) => ({ ...command, client: "maker", ref: ++ref, at: now }));
    const answer = await client.reportToGame(page, { playerId: "maker", now, commands });
    expect(answer.value.refs).toContainEqual(["maker", ref]);
    return read(page);
  }
  const hide = { type: "pause", paused: true };
  const show = { type: "pause", paused: false };
  const lives = (count) => ({ type: "lives", lives: count });
  const click = (column) => ({ type: "click", ...open(0, column) });
  const switches = (count) => Array.from({ length: count }, () => [hide, show]).flat();

  for (let batch = 0; batch < 19; batch++) await report(...switches(500));
  expect((await report(...switches(498), lives(2), hide)).paused).toBe(true);
  await abortAllDurableObjects();
  expect(await report(show, hide, lives(1))).toMatchObject({ paused: false, lives: 2 });
  const game = await report(hide, lives(3), lives(2), click(1), click(3), click(2), hide);
  expect(game).toMatchObject({ status: "playing", version: 4, lives: 3, paused: false });
});
