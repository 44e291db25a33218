import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../cli/fixtures";
import { clientOf } from "../server/http";
import { start } from "../support/command";
import { commandsWith, startAsTheUnitDoes, unitOf } from "./recipe";

test.runIf(process.platform === "linux")(
  "the daily backup prunes only after a success, and the docs' commands restore it",
  async () => {
    const home = temporaryFolder();
    const DATA_DIR = join(home, "data");
    const BACKUP_DIR = join(home, "backups");
    const { command, env } = unitOf("edgesweeper-backup");
    const backUp = () => start(command, { env: { ...env, DATA_DIR, BACKUP_DIR } }).ended;
    const old = Array.from({ length: 16 }, (_, day) => `2020-01-${10 + day}T040000Z`);
    for (const name of [...old, "notes"]) mkdirSync(join(BACKUP_DIR, name), { recursive: true });
    expect([(await backUp()).code, readdirSync(BACKUP_DIR)]).toEqual([1, [...old, "notes"]]);

    const server = await startAsTheUnitDoes({ DATA_DIR });
    const client = clientOf(server);
    const kept = (await client.post("/races", {})).body;
    expect(await backUp()).toMatchObject({ code: 0, stderr: "" });
    expect(readdirSync(BACKUP_DIR)).toEqual([
      ...old.slice(-13),
      expect.stringMatching(/^20.*Z$/),
      "notes",
    ]);

    await client.call("DELETE", `/races/${kept.id}`, undefined, kept.key);
    const later = (await client.post("/races", {})).body;
    await server.kill();
    const restore = commandsWith("before-restore")
      .replaceAll(env.DATA_DIR, DATA_DIR)
      .replaceAll(env.BACKUP_DIR, BACKUP_DIR);
    expect(await start(["sh", "-ec", restore]).ended).toMatchObject({ code: 0, stderr: "" });
    await server.restart();
    const statusOf = async ({ id }) => (await client.get(`/races/${id}`)).status;
    expect([await statusOf(kept), await statusOf(later)]).toEqual([200, 404]);
  },
);
