import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { networkLines } from "../../cli/serve/addresses";
import { edgesweeper } from "../support/command";
import { startServer, untilClosed } from "../support/server";
import { temporaryFile, temporaryFolder } from "./fixtures";

async function serverForTest(options?) {
  const server = await startServer(options);
  onTestFinished(() => server.stop());
  return server;
}

async function serve(args, env = {}) {
  const run = edgesweeper(["serve", "--port", "0", ...args], { env, cwd: temporaryFolder() });
  const printed = await run.sees("Games are kept in");
  return { run, printed, url: /http\S+/.exec(printed)[0] };
}

test("serves the site on loopback, and keeps a game through a crash", async () => {
  const server = await serverForTest();
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  const body = JSON.stringify({ level: "expert", moves: [{ row: 0, column: 0 }] });
  const created = await fetch(`${server.url}/api/games`, { method: "POST", body });
  const { id, url, board } = await created.json();
  await server.kill();
  await expect(fetch(server.url)).rejects.toThrow("fetch failed");
  await server.restart();
  const kept = await (await fetch(`${server.url}/api/games/${id}`)).json();
  expect(kept).toMatchObject({ board, version: 1 });
  expect(await (await fetch(url)).text()).toContain("Edgesweeper");
});

test("serves no development endpoint", async () => {
  const { url } = await serverForTest();
  for (const path of ["explorer", "explorer/api", "handler/scheduled", "mf/scheduled"]) {
    expect((await fetch(`${url}/cdn-cgi/${path}`)).status, path).toBe(404);
  }
});

test("passes the Worker's settings on from the environment", async () => {
  const dailyStatus = async (env) =>
    (await fetch(`${(await serverForTest({ env })).url}/api/races/daily`)).status;
  expect(await dailyStatus({ DAILY_RACE: "off" })).toBe(404);
  expect(await dailyStatus({ DAILY_RACE: "" })).toBe(200);
});

test("refuses a port or a data folder that is in use, and a folder that is a file", async () => {
  const { url, dataDir } = await serverForTest();
  const { port } = new URL(url);
  const refusals = [
    [port, temporaryFolder(), `Port ${port} is in use`],
    ["0", dataDir, `is using ${dataDir}`],
    ["0", temporaryFile(""), "Games cannot be kept in"],
  ];
  for (const [PORT, DATA_DIR, cause] of refusals) {
    const stderr = expect.stringContaining(cause);
    const ended = await edgesweeper(["serve"], { env: { PORT, DATA_DIR } }).ended;
    expect(ended).toEqual({ code: 1, stdout: "", stderr });
    expect(ended.stderr.trim().split("\n")).toHaveLength(1);
  }
});

test.each(["SIGINT", "SIGTERM", "SIGHUP"])("%s stops workerd too", async (signal) => {
  const { run, url } = await serve(["--data-dir", temporaryFolder()]);
  run.signal(signal);
  await run.ended;
  await untilClosed(url);
  await expect(fetch(url)).rejects.toThrow("fetch failed");
});

const onLinux = test.runIf(process.platform === "linux");

onLinux("exits with 1 when workerd dies, so that a supervisor can restart it", async () => {
  const { run } = await serve(["--data-dir", temporaryFolder()]);
  const workerd = readFileSync(`/proc/${run.pid}/task/${run.pid}/children`, "utf8");
  expect(workerd).toMatch(/^[1-9]\d* $/);
  process.kill(Number(workerd), "SIGKILL");
  expect(await run.ended).toMatchObject({ code: 1, stderr: expect.stringContaining("stopped") });
});

onLinux("keeps games in the user's data folder", async () => {
  const XDG_DATA_HOME = temporaryFolder();
  const { url } = await serve([], { XDG_DATA_HOME, DATA_DIR: "" });
  await fetch(`${url}/api/games`, { method: "POST" });
  expect(readdirSync(join(XDG_DATA_HOME, "edgesweeper"))).toContain("edgesweeper-GameRoom");
});

test("--host 0.0.0.0 tells how others can come", async () => {
  const { url, printed } = await serve(["--host", "0.0.0.0", "--data-dir", temporaryFolder()]);
  expect(url).toContain("//127.0.0.1:");
  expect(printed).toContain(networkLines("0.0.0.0", new URL(url).port).join("\n"));
  expect((await fetch(url)).status).toBe(200);
});

test("only addresses that others can reach are offered", () => {
  const lo = [{ family: "IPv4", internal: true, address: "127.0.0.1" }];
  const wifi = [{ family: "IPv4", internal: false, address: "192.0.2.7" }];
  expect(networkLines("0.0.0.0", 80, { lo, wifi })).toEqual([
    "Others on your network can use http://192.0.2.7:80",
  ]);
  expect(networkLines("0.0.0.0", 80, { lo })[0]).toContain("no network address");
  expect(networkLines("127.0.0.1", 80, { lo, wifi })).toEqual([]);
});
