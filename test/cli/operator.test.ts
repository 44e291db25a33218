import { afterAll, describe, expect, test } from "vitest";
import { unknownId } from "../server/crowd";
import { clientOf } from "../server/http";
import { edgesweeper } from "../support/command";
import { startServer } from "../support/server";
import { startProxy, temporaryFolder } from "./fixtures";

const ADMIN_KEY = "an-admin-key-of-some-length";
const server = await startServer({ env: { ADMIN_KEY, ACCESS_LOG: "1" } });
afterAll(server.stop);
const client = clientOf(server);

const make = async (path, body = {}) => (await client.post(path, body)).body;
const run = (args, env = {}) =>
  edgesweeper(args, {
    env: { ADMIN_KEY, PUBLIC_URL: server.url, DATA_DIR: server.dataDir, ...env },
  }).ended;

async function counts() {
  const { kinds } = JSON.parse((await run(["status", "--json"])).stdout);
  return Object.fromEntries(Object.entries(kinds).map(([name, { count }]) => [name, count]));
}

test("status counts what is there, and remove deletes it", async () => {
  const race = await make("/races");
  await make(`/races/${race.id}/entries`, { name: "Polite" });
  await make(`/races/${race.id}/entries`, { name: "Rude" });
  const rooms = [
    race,
    await make("/games"),
    await make("/parties"),
    await make("/groups", { name: "Family" }),
    await make("/duels", { fighters: [{}, {}] }),
  ];
  await client.get(`/games/${unknownId()}`);
  expect(await counts()).toMatchObject({ games: 3, races: 1, parties: 1, groups: 1, duels: 1 });
  expect((await run(["status"])).stdout).toMatch(/^games +3 +0\.\d MB$.* takes [\d.]+ MB/ms);

  expect((await run(["remove", race.url, "--entry", "2"])).stdout).toBe(
    'Removed entry 2, "Rude", and its game.\n',
  );
  for (const { url } of rooms)
    expect(await run(["remove", url])).toMatchObject({ code: 0, stderr: "" });
  expect(await counts()).toMatchObject({ games: 0, races: 0, parties: 0, groups: 0, duels: 0 });
  expect(server.output()).not.toContain(ADMIN_KEY);
});

test("status names a folder that no server uses", async () => {
  const ended = await run(["status", "--data-dir", temporaryFolder()]);
  expect(ended).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("No server keeps games"),
  });
});

test("remove sends ADMIN_KEY to no server that only a link names", async () => {
  const seen = [];
  const other = await startProxy(server.url, ({ url }) => void seen.push(url));
  const { id, url } = await make("/games");
  for (const [args, env, code, cause] of [
    [[`${other}/g/${id}`], {}, 2, `That link leads to ${other}`],
    [[`${other}/g/${id}`], { PUBLIC_URL: "" }, 2, "--server or PUBLIC_URL"],
    [[url], { ADMIN_KEY: "" }, 2, "Set ADMIN_KEY"],
    [[url], { ADMIN_KEY: `not-${ADMIN_KEY}` }, 1, "has another ADMIN_KEY"],
    [[url, "--entry", "1"], {}, 2, "--entry goes with"],
    [[`${server.url}/r/daily`], {}, 2, "cannot be deleted"],
  ])
    expect(await run(["remove", ...args], env)).toEqual({
      code,
      stdout: "",
      stderr: expect.stringContaining(cause),
    });
  expect([seen, (await client.get(`/games/${id}`)).status]).toEqual([[], 200]);
});

describe("check", () => {
  const verdicts = ({ stdout }) =>
    stdout.match(/^(ok|FAILED) +\S+/gm).map((line) => line.replace(/ +/, " "));

  test("plays everything, and leaves nothing", async () => {
    const before = await counts();
    const ended = await run(["check", server.url]);
    expect(ended).toMatchObject({ code: 0, stderr: "" });
    const steps = ["health", "site", "game", "no-guess", "socket", "race", "party", "clean-up"];
    expect(verdicts(ended)).toEqual(steps.map((step) => `ok ${step}`));
    expect(await counts()).toEqual(before);
  });

  test("says what failed and what to do, goes on, and still cleans up", async () => {
    const before = await counts();
    // This proxy passes on no socket.
    const proxy = await startProxy(server.url, ({ url }) =>
      url.endsWith("/rounds") ? { status: 429, body: "Error 1027" } : undefined,
    );
    const ended = await run(["check", proxy]);
    expect(ended).toMatchObject({ code: 1, stderr: "error: These failed: socket, party.\n" });
    expect(ended.stdout).toMatch(/FAILED +socket .*\n +Let a proxy pass on Upgrade/);
    expect(ended.stdout).toMatch(/FAILED +party .*\n +The day's free allowance is spent/);
    expect(await counts()).toEqual(before);
  });

  test("cleans up after Ctrl-C", async () => {
    const before = await counts();
    const checking = edgesweeper(["check", server.url]);
    await checking.sees("ranked");
    checking.signal("SIGINT");
    expect([(await checking.ended).code, await counts()]).toEqual([130, before]);
  });
});
