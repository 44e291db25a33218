// workerd promises none of this. If an upgrade fails here, change cli/serve/data/workerd-files.ts.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { copyDatabase, inspect, isEmpty, sizeOf } from "../../cli/serve/data/snapshot";
import { companionsOf, logOf } from "../../cli/serve/data/sqlite";
import * as workerd from "../../cli/serve/data/workerd-files";
import { temporaryFolder } from "../cli/fixtures";
import { startServer } from "../support/server";
import { unknownId } from "./crowd";
import { clientOf } from "./http";

let server;
let client;
let games;
beforeAll(async () => {
  server = await startServer({ env: { KEEP_DAYS: "1" } });
  client = clientOf(server);
  games = workerd.kindsIn(server.dataDir).find(({ className }) => className === "GameRoom");
});
afterAll(() => server.stop());

test("each class in wrangler.toml has a folder, from the start", () => {
  const classes = readFileSync("wrangler.toml", "utf8").match(/(?<=^class_name = ")\w+/gm);
  expect(workerd.kindsIn(server.dataDir).map(({ className }) => className)).toEqual(classes.sort());
});

test("a room is one database, named after its id, and its alarm is a row in another", async () => {
  const before = Date.now();
  const { id } = (await client.post("/games", {})).body;
  const file = workerd.roomFileOf(games, id);
  const expected = [file, games.alarms].flatMap((path) => [path, ...companionsOf(path)]);
  expect(readdirSync(games.folder).sort()).toEqual(expected.map((path) => basename(path)).sort());
  expect([workerd.roomFilesOf(games), isEmpty(file)]).toEqual([[file], false]);

  const [alarm] = inspect(games.alarms, workerd.alarmsIn);
  expect(alarm.room).toBe(basename(file, ".sqlite"));
  expect(alarm.at - 86_400_000).toBeGreaterThanOrEqual(before);
  expect(alarm.at - 86_400_000).toBeLessThanOrEqual(Date.now());
});

test("an unknown id and a deleted room leave one empty page, with a log while it is open", async () => {
  const { id, key } = (await client.post("/games", {})).body;
  await client.call("DELETE", `/games/${id}`, undefined, key);
  const unknown = unknownId();
  await client.get(`/games/${unknown}`);
  for (const file of [id, unknown].map((name) => workerd.roomFileOf(games, name))) {
    const copy = join(temporaryFolder(), "copy");
    copyDatabase(file, copy);
    expect([isEmpty(file), sizeOf(copy), existsSync(logOf(file))]).toEqual([
      true,
      workerd.EMPTY_BYTES,
      true,
    ]);
  }
});
