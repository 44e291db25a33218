import { describe, expect, test } from "vitest";
import {
  call,
  flag,
  gameOn,
  get,
  newGame,
  open,
  play,
  post,
  read,
  refusal,
  sql,
  tablesOf,
} from "./client";

const utf16 = (text) =>
  new Uint8Array(Uint16Array.from(`\uFEFF${text}`, (unit) => unit.charCodeAt(0)).buffer);

describe("a body", () => {
  test.each([
    ["as curl -d sends it", '{"level":"expert"}', "application/x-www-form-urlencoded"],
    ["with a byte-order mark", '\uFEFF{"level":"expert"}\r\n', "text/plain"],
    ["in UTF-16", utf16('{"level":"expert"}'), "application/json"],
    [
      "of unknown length",
      new Blob(['{"level":"expert"}']).stream().pipeThrough(new TransformStream()),
      "text/plain",
    ],
  ])("is read %s", async (_name, body, type) => {
    const answer = await call("POST", "/games/", { body, headers: { "Content-Type": type } });
    expect([answer.status, answer.body.mines]).toEqual([201, 99]);
  });

  const huge = `{"seed":"${"x".repeat(1024 * 1024)}"}`;
  test.each([
    ["not JSON", "level=expert", "400 invalid_request", "is not JSON"],
    ["closed after a comma", '{\n"level": "expert",\n}', "400 invalid_request", "line 3 column 1"],
    ["a terminal's code", "\u001b[2J", "400 invalid_request", String.raw`"\u001b[2J"`],
    ["not UTF-8", Uint8Array.of(0x22, 0xc3, 0x22), "400 invalid_request", "UTF-8"],
    ["nested too deep", "[".repeat(500_000), "400 invalid_request", "deeper than 8 levels"],
    [
      "after the prototype",
      '{"__proto__":{"level":"expert"}}',
      "400 invalid_request",
      '"__proto__"',
    ],
    ["over 1 MiB", huge, "413 too_large", "1048576 bytes"],
    [
      "over 1 MiB, of unknown length",
      new Blob([huge]).stream().pipeThrough(new TransformStream()),
      "413 too_large",
      "1048576",
    ],
    ["a batch over 1,000", { moves: Array(1001).fill(0) }, "413 too_large", "not 1001"],
  ])("is refused when %s", async (_name, body, expected, cause) => {
    const answer = await post("/games", body);
    expect([refusal(answer), answer.body.detail]).toEqual([
      expected,
      expect.stringContaining(cause),
    ]);
  });

  test("may hold brackets and quotes in a text", async () => {
    expect((await newGame({ seed: '\\"[[[[[[[[[[{{{{' })).source).toBe("seed");
  });
});

test("a setting in the query is refused, not ignored", async () => {
  expect((await post("/games?level=expert")).body.detail).toBe(
    'Unknown field "level" in the query. Allowed: none.',
  );
});

describe("keys", () => {
  test.each([
    ["POST", "/moves", open(0, 0)],
    ["POST", "/pause", { paused: true }],
    ["POST", "/rematch", {}],
    ["POST", "/hint", {}],
    ["DELETE", "", undefined],
  ])("%s %s needs the game's own", async (method, route, body) => {
    const [game, other] = [await newGame(), await newGame()];
    const before = await read(game);
    const attempt = (key) => call(method, `/games/${game.id}${route}`, { body, key });
    const missing = await attempt(undefined);
    expect([refusal(missing), missing.headers.get("WWW-Authenticate")]).toEqual([
      "401 missing_key",
      "Bearer",
    ]);
    expect(refusal(await attempt(other.key))).toBe("403 wrong_key");
    expect(await read(game)).toEqual(before);
  });

  test("are stored hashed", async () => {
    const { id, key } = await newGame();
    expect(JSON.stringify(await sql("GAMES", id, "SELECT * FROM journal"))).not.toContain(key);
  });
});

test("refusals come in order: the id, the key, the request, the state", async () => {
  const game = await gameOn("*.", { moves: [open(0, 1)] });
  const attempts = [
    [{ id: "x".repeat(17), key: "wrong" }, open(5, 5)],
    [{ ...game, key: "wrong" }, open(5, 5)],
    [game, open(5, 5)],
    [game, flag(0, 0)],
  ];
  const answers = await Promise.all(attempts.map(([target, move]) => play(target, move)));
  expect(answers.map(({ body }) => body.code)).toEqual([
    "not_found",
    "wrong_key",
    "invalid_request",
    "game_over",
  ]);
});

test("a made-up id stores nothing", async () => {
  const id = "MadeUpMadeUp12345";
  const answers = [
    await get(`/games/${id}`),
    await play({ id, key: "key" }, open(0, 0)),
    await get(`/games/${id}/live`),
  ];
  expect(answers.map(refusal)).toEqual(Array(3).fill("404 not_found"));
  expect(await tablesOf("GAMES", id)).toEqual([]);
});

test.each(["", "/", "/nothing", "/games/short", "/games/%E0%A4%A", "/games/x/y/z"])(
  "/api%s is not found",
  async (path) => {
    expect(refusal(await get(path))).toBe("404 not_found");
  },
);

test("a wrong method is told the right ones", async () => {
  const answer = await call("PUT", `/games/${(await newGame()).id}`);
  expect([refusal(answer), answer.headers.get("Allow")]).toEqual([
    "405 method_not_allowed",
    "GET, DELETE",
  ]);
});

test("every origin may call, and nothing is cached", async () => {
  const { id } = await newGame();
  for (const { headers } of [
    await post("/games"),
    await get("/nothing"),
    await get(`/games/${id}/live`),
  ]) {
    expect([headers.get("Access-Control-Allow-Origin"), headers.get("Cache-Control")]).toEqual([
      "*",
      "no-store",
    ]);
  }
  const headers = {
    Origin: "https://elsewhere.test",
    "Access-Control-Request-Headers": "authorization",
  };
  const preflight = await call("OPTIONS", `/games/${id}/moves`, { headers });
  expect([preflight.status, preflight.headers.get("Access-Control-Allow-Headers")]).toEqual([
    204,
    "authorization",
  ]);
});

test.each([
  ["text/plain", true],
  ["text/*", true],
  ["application/json;q=0.5, TEXT/PLAIN", true],
  ["text/plain, */*;q=0.1", true],
  ["*/*", false],
  ["application/json, text/plain, */*", false],
  ["text/plain;q=0", false],
  ["text/html,application/xml;q=0.9,*/*;q=0.8", false],
])("Accept: %s gives text: %s", async (Accept, isText) => {
  const { id } = await gameOn("*. ..", { moves: [open(1, 1)] });
  const { body } = await call("GET", `/games/${id}`, { headers: { Accept } });
  expect(body).toEqual(isText ? "C C\nC 1\n" : expect.objectContaining({ id }));
});

test("a key may come in Edgesweeper-Key, beside a proxy's password", async () => {
  const { id, key } = await newGame();
  const move = (headers) => call("POST", `/games/${id}/moves`, { body: open(0, 0), headers });
  const password = { Authorization: "Basic YTpi" };
  expect(refusal(await move(password))).toBe("401 missing_key");
  // A 401 would make a browser forget the password.
  expect(refusal(await move({ ...password, "Sec-Fetch-Site": "same-origin" }))).toBe(
    "403 missing_key",
  );
  expect(refusal(await move({ "Edgesweeper-Key": "another" }))).toBe("403 wrong_key");
  expect((await move({ ...password, "Edgesweeper-Key": key })).status).toBe(200);
});

test("creation and problems are JSON for a reader of text too", async () => {
  const headers = { Accept: "text/plain" };
  expect((await call("POST", "/games", { headers })).body.status).toBe("ready");
  expect(refusal(await call("GET", "/games/none", { headers }))).toBe("404 not_found");
});
