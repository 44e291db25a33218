import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { paceOverdueAlarms } from "../../cli/serve/data/alarms";
import { roomFileIn } from "../../cli/serve/data/layout";
import { companionsOf, imageOf, logOf } from "../../cli/serve/data/sqlite-image";
import { isDamaged, isEmpty, rowsOf } from "../../cli/serve/data/sqlite-pages";
import { sweep, sweepLeftovers } from "../../cli/serve/data/sweep";
import { temporaryFolder } from "../cli/fixtures";
import { edgesweeper } from "../support/command";
import { startServer } from "../support/server";
import { playerOf, roomFilesOf, unknownId } from "./crowd";
import { clientOf } from "./http";

const GAMES = "edgesweeper-GameRoom";
const fileOf = (dataDir, id) => roomFileIn(join(dataDir, GAMES), id);
const alarmsOf = (dataDir) =>
  rowsOf(imageOf(join(dataDir, GAMES, "metadata.sqlite")), "_cf_ALARM")
    .map(([, time]) => Number(time.readBigInt64BE() / 1_000_000n))
    .toSorted((one, other) => one - other);

async function serverWith(count, env = {}) {
  const server = await startServer({ env });
  onTestFinished(server.stop);
  const client = clientOf(server);
  const games = [];
  while (games.length < count) games.push((await client.post("/games", {})).body);
  return { server, client, games };
}

test("games that fell due while it was off are spread out, and all expire", async () => {
  // More than one page of alarms. workerd rings an alarm when the room's own copy of it is due.
  const { server, games } = await serverWith(60, { KEEP_DAYS: String(3 / 86_400) });
  await server.kill();
  const before = alarmsOf(server.dataDir);
  const kept = () => games.filter(({ id }) => !isEmpty(imageOf(fileOf(server.dataDir, id))));
  await sleep(before.at(-1) - Date.now());

  const now = Date.now() + 1;
  expect(paceOverdueAlarms(server.dataDir, 1000, now)).toBe(before.length);
  expect(alarmsOf(server.dataDir)).toEqual(before.map((_time, place) => now + place));

  await server.restart();
  expect(server.output()).toContain(`${before.length} games fell due`);
  await vi.waitFor(() => expect(kept()).toEqual([]), { timeout: 60_000, interval: 250 });
  await server.kill();
  sweepLeftovers(server.dataDir);
  await sweep(server.dataDir, async () => {}, Infinity);
  expect(roomFilesOf(server.dataDir)).toEqual([]);
});

test("a game that is made where one was just deleted outlives a sweep", async () => {
  const { server, client, games } = await serverWith(1);
  const [{ id, key }] = games;
  const rematch = async () => (await client.post(`/games/${id}/rematch`, {}, key)).body.id;
  await client.call("DELETE", `/games/${await rematch()}`, undefined, key);
  await sweep(server.dataDir, () => client.get("/health"), Infinity);
  const again = await rematch();
  await server.restart();
  expect((await client.get(`/games/${again}`)).status).toBe(200);
});

test("a backup of a server in play opens, with every game and its expiry", async () => {
  const { server, client, games } = await serverWith(5);
  await client.get(`/games/${unknownId()}`);
  const players = games.map((game) => playerOf(client, game));
  const round = () => Promise.all(players.map((move) => move()));
  await round();
  let isPlaying = true;
  const playing = (async () => {
    while (isPlaying) await round();
  })();
  const target = join(temporaryFolder(), "backup");
  const backUp = () => edgesweeper(["backup", target], { env: { DATA_DIR: server.dataDir } }).ended;
  const ended = await backUp();
  isPlaying = false;
  await playing;
  expect(ended).toEqual({ code: 0, stdout: `Copied 5 games to ${target}\n`, stderr: "" });
  expect(alarmsOf(target)).toEqual(alarmsOf(server.dataDir));
  expect(await backUp()).toMatchObject({ code: 1, stderr: expect.stringContaining("not empty") });

  const movesOf = async ({ id }) => (await client.get(`/games/${id}/moves`)).body.moves;
  const played = await Promise.all(games.map(movesOf));
  await server.restart({ env: { DATA_DIR: target } });
  for (const [index, game] of games.entries()) {
    const copied = await movesOf(game);
    expect(copied).toEqual(played[index].slice(0, Math.max(1, copied.length)));
  }
});

test("a transaction that is only partly in the log is left out", async () => {
  const { server, client, games } = await serverWith(1);
  const file = fileOf(server.dataDir, games[0].id);
  const before = imageOf(file);
  await playerOf(client, games[0])();
  await server.kill();
  expect(imageOf(file).equals(before)).toBe(false);
  const log = readFileSync(logOf(file));
  writeFileSync(logOf(file), log.fill("?", log.length - 8));
  expect([imageOf(file).equals(before), isDamaged(before)]).toEqual([true, false]);
});

test("a damaged game says so, and can be deleted", async () => {
  const harms = [
    (image) => image.fill("?"),
    (image) => image.subarray(0, 5000),
    (image) => image.fill("?", 4096, 8192),
    (image) => image.fill("?", 8192),
  ];
  const { server, client, games } = await serverWith(harms.length);
  await server.kill();
  for (const [index, harm] of harms.entries()) {
    const file = fileOf(server.dataDir, games[index].id);
    writeFileSync(file, harm(imageOf(file)));
    for (const companion of companionsOf(file)) rmSync(companion);
  }
  await server.restart();
  for (const { id, key } of games) {
    const { status, body } = await client.get(`/games/${id}`);
    expect([status, body.detail]).toEqual([500, expect.stringContaining("is damaged")]);
    const remove = async (key?) =>
      (await client.call("DELETE", `/games/${id}`, undefined, key)).status;
    expect([await remove(), await remove(key)]).toEqual([500, 204]);
    expect((await client.get(`/games/${id}`)).status).toBe(404);
  }
  expect(readdirSync(join(server.dataDir, "damaged"))).not.toEqual([]);
  expect(server.output()).not.toMatch(/^stack: /m);
});

describe("an empty file is swept away", () => {
  function emptyFile() {
    const dataDir = temporaryFolder();
    mkdirSync(join(dataDir, GAMES));
    writeFileSync(fileOf(dataDir, "id"), "");
    return { dataDir, file: fileOf(dataDir, "id") };
  }

  test.each([
    ["if nothing has it open", () => {}, false],
    ["unless it was opened just before", (file) => writeFileSync(logOf(file), ""), true],
    ["but not the one that is made just after", (file) => writeFileSync(file, ""), true],
  ])("%s", async (_name, meanwhile, isKept) => {
    const { dataDir, file } = emptyFile();
    await sweep(dataDir, async () => meanwhile(file), Infinity);
    expect([existsSync(file), existsSync(`${file}.swept`)]).toEqual([isKept, false]);
  });

  test("but not while workerd may still be making it", async () => {
    const { dataDir, file } = emptyFile();
    await sweep(dataDir, async () => {});
    expect(existsSync(file)).toBe(true);
  });

  test("and one that was written to as the server crashed is put back", async () => {
    const { dataDir, file } = emptyFile();
    await expect(
      sweep(dataDir, () => Promise.reject(new Error("crash")), Infinity),
    ).rejects.toThrow("crash");
    writeFileSync(`${file}.swept`, "a game");
    sweepLeftovers(dataDir);
    expect(readFileSync(file, "utf8")).toBe("a game");
  });
});
