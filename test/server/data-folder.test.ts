import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { paceOverdueAlarms } from "../../cli/serve/data/alarms";
import { copyDatabase, inspect, isDamaged, isEmpty } from "../../cli/serve/data/snapshot";
import { companionsOf, logOf, withWriting } from "../../cli/serve/data/sqlite";
import { alarmsIn, roomFileOf } from "../../cli/serve/data/workerd-files";
import { sweep, sweepLeftovers } from "../../cli/serve/data/sweep";
import { temporaryFolder } from "../cli/fixtures";
import { edgesweeper } from "../support/command";
import { startServer } from "../support/server";
import { playerOf, roomFilesOf, unknownId } from "./crowd";
import { clientOf } from "./http";

const GAMES = "edgesweeper-GameRoom";
const fileOf = (dataDir, id) => roomFileOf({ folder: join(dataDir, GAMES) }, id);
const alarmsOf = (dataDir) =>
  inspect(join(dataDir, GAMES, "metadata.sqlite"), alarmsIn)
    .map(({ at }) => at)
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
  const kept = () => games.filter(({ id }) => !isEmpty(fileOf(server.dataDir, id)));
  await sleep(before.at(-1) - Date.now());

  const now = Date.now() + 1;
  expect(paceOverdueAlarms(server.dataDir, 1000, now).overdue).toBe(before.length);
  expect(alarmsOf(server.dataDir)).toEqual(before.map((_time, place) => now + place));

  await server.restart();
  expect(server.output()).toContain(`${before.length} games fell due`);
  await vi.waitFor(() => expect(kept()).toEqual([]), { timeout: 60_000, interval: 250 });
  await server.kill();
  sweepLeftovers(server.dataDir);
  await sweep(server.dataDir, async () => {}, Infinity);
  expect(roomFilesOf(server.dataDir)).toEqual([]);
});

test.each([
  ["another name", "ALTER TABLE file._cf_ALARM RENAME TO _cf_ALARMS"],
  ["another column", "ALTER TABLE file._cf_ALARM ADD COLUMN retries INTEGER"],
  ["another table", "CREATE TABLE file._cf_RETRY (actor_id TEXT)"],
])("a file of alarms with %s is left as it is", async (_name, change) => {
  const { server } = await serverWith(1);
  await server.kill();
  const file = join(server.dataDir, GAMES, "metadata.sqlite");
  withWriting(file, (sql) => sql.run(change));
  const before = readFileSync(file);
  const inAYear = Date.now() + 365 * 86_400_000;
  expect(paceOverdueAlarms(server.dataDir, 20, inAYear)).toEqual({ overdue: 0, unknown: [file] });
  expect(readFileSync(file)).toEqual(before);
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
  const rows = () => inspect(file, (sql) => sql.all("SELECT * FROM file.journal"));
  const before = rows();
  await playerOf(client, games[0])();
  await server.kill();
  expect(rows()).toHaveLength(before.length + 1);
  const log = readFileSync(logOf(file));
  writeFileSync(logOf(file), log.fill("?", log.length - 8));
  expect([rows(), isDamaged(file)]).toEqual([before, false]);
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
    const whole = join(temporaryFolder(), "whole");
    copyDatabase(file, whole);
    writeFileSync(file, harm(readFileSync(whole)));
    for (const companion of companionsOf(file)) rmSync(companion);
  }
  const backup = ["backup", join(temporaryFolder(), "backup"), "--data-dir", server.dataDir];
  expect((await edgesweeper(backup).ended).stdout).toContain(`Copied ${harms.length} games`);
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

  test("but not a small file that is no database", async () => {
    const { dataDir, file } = emptyFile();
    writeFileSync(file, "?".repeat(4096));
    await sweep(dataDir, async () => {}, Infinity);
    writeFileSync(logOf(file), "?".repeat(100));
    sweepLeftovers(dataDir);
    expect(readFileSync(file, "utf8")).toHaveLength(4096);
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
