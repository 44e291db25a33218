import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { afterAll, describe, expect, test, vi } from "vitest";
import { version } from "../../package.json";
import { flag } from "../support/moves";
import { startServer } from "../support/server";
import { HEAVY, loudGame, playerOf, roomFilesOf, unknownId } from "./crowd";
import { clientOf } from "./http";

const [direct, proxied] = await Promise.all([
  startServer({ env: { TRUST_PROXY: "0", ACCESS_LOG: "1" } }),
  startServer({ env: { TRUST_PROXY: "1", ACCESS_LOG: "1" } }),
]);
afterAll(() => Promise.all([direct.stop(), proxied.stop()]));

/** Unlike fetch, it sends any header. */
async function send(server, method, path, headers = {}, body?) {
  const sent = request(server.url, { method, path, headers, agent: false }).end(body);
  const [response] = await once(sent, "response");
  return { status: response.statusCode, headers: response.headers, text: await text(response) };
}

const logOf = (server) =>
  (server.output().match(/^\{"time".*/gm) ?? []).map((line) => JSON.parse(line));

/** The origin of a new game's link, and the address that the request was put down to. */
async function seenAs(server, headers) {
  const { id, url } = JSON.parse((await send(server, "POST", "/api/games", headers)).text);
  await send(server, "GET", `/api/games/${id}`, headers);
  const line = await vi.waitUntil(
    () => logOf(server).find(({ path }) => path.endsWith(id)),
    30_000,
  );
  return [new URL(url).origin, line.address];
}

const CLAIMS = {
  "X-Forwarded-For": "198.51.100.1, 203.0.113.7",
  "X-Forwarded-Host": "mines.example",
  "X-Forwarded-Proto": "https",
  "CF-Connecting-IP": "198.51.100.2",
  "MF-Original-URL": "https://other.example/api/games",
};

test("the health route touches no room", async () => {
  const before = roomFilesOf(direct.dataDir);
  expect((await clientOf(direct).get("/health")).body).toEqual({
    ok: true,
    version,
    build: readFileSync("dist/.stamp", "utf8").slice(0, 12),
  });
  expect(roomFilesOf(direct.dataDir)).toEqual(before);
});

test("without TRUST_PROXY, no header is believed", async () => {
  expect(await seenAs(direct, CLAIMS)).toEqual([direct.url, "127.0.0.1"]);
});

test("with TRUST_PROXY, what the proxy itself added is believed", async () => {
  expect(await seenAs(proxied, CLAIMS)).toEqual(["https://mines.example", "203.0.113.7"]);
  expect(await seenAs(proxied, { "X-Forwarded-For": "?" })).toEqual([proxied.url, "127.0.0.1"]);
});

test("the description names the server as it was reached", async () => {
  const described = await send(proxied, "GET", "/api/openapi.json", CLAIMS);
  expect(JSON.parse(described.text).servers).toEqual([{ url: "https://mines.example" }]);
});

test("the access log holds no key, wherever one is put", async () => {
  const { id, key } = (await clientOf(direct).post("/games", {})).body;
  await clientOf(direct).post(`/games/${id}/moves?client=${key}&ref=1`, flag(0, 0), key);
  await send(direct, "GET", `/g/${id}%23${key}`);
  await vi.waitFor(() => expect(logOf(direct).at(-1).path).toContain(`/g/${id}`), 30_000);
  expect(logOf(direct).at(-2)).toMatchObject({
    method: "POST",
    path: `/api/games/${id}/moves`,
    status: 200,
  });
  expect(direct.output()).not.toContain(key);
});

test.each(["a b", "a/b", "a:b", "[::"])("the host %j is refused as a problem", async (Host) => {
  const { status, headers, text } = await send(direct, "GET", "/api/health", { Host });
  expect([status, headers["access-control-allow-origin"], JSON.parse(text).detail]).toEqual([
    400,
    "*",
    `The Host header must be a host name or an address, not "${Host}".`,
  ]);
});

test("an offer of HTTP/2 is declined, and its request answered", async () => {
  const offer = { Connection: "Upgrade, HTTP2-Settings", Upgrade: "h2c", "HTTP2-Settings": "" };
  const { text } = await send(direct, "POST", "/api/games", offer, '{"level": "expert"}');
  expect(JSON.parse(text).mines).toBe(99);
});

test("a socket that is refused gets the room's own problem", async () => {
  const upgrade = { Connection: "Upgrade", Upgrade: "websocket" };
  const { status, text } = await send(direct, "GET", `/api/games/${unknownId()}/live`, upgrade);
  expect([status, JSON.parse(text).code]).toEqual([404, "not_found"]);
});

test("a watcher who stops reading is dropped, and one who reads misses nothing", async () => {
  const client = clientOf(direct);
  const { id, flood } = await loudGame(client);
  const [reader, stalled] = await Promise.all([1, 2].map(() => client.connect(`/games/${id}`)));
  stalled.socket.on("error", () => {}).pause();
  await reader.drain();
  // The system's own buffers fill first, and those take some megabytes.
  let megabytes = 0;
  do await flood(1);
  while (++megabytes < 40 && reader.presences.at(-1)?.watchers !== 1);
  expect(megabytes).toBeLessThan(40);
  expect(await reader.drain()).toHaveLength(100 * megabytes);
  stalled.socket.resume();
  expect((await stalled.closed).code).toBe(1006);
});

describe("another's move does not wait for all of one address's heavy requests", () => {
  test.each(Object.keys(HEAVY))("sent by %s", async (way) => {
    const [sender, other] = [clientOf(proxied, "203.0.113.7"), clientOf(proxied, "203.0.113.8")];
    const move = playerOf(other, (await other.post("/games", {})).body);
    const sends = await Promise.all([1, 2, 3].map(() => HEAVY[way](sender)));
    const answered = [];
    const heavy = sends.map(async (send) => answered.push(await send()));
    // By now all have arrived, and workerd alone would work them off first. Whether the move comes
    // before the second depends on how soon it is sent.
    await Promise.race(heavy);
    answered.push((await move()).status);
    await Promise.all(heavy);
    expect(answered.toSorted()).toEqual([200, ...Array(3).fill("no_guess_impossible")]);
    expect(answered.at(-1)).not.toBe(200);
  });
});
