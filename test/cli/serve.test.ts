import {
  chmodSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { networkLines } from "../../cli/serve/addresses";
import { edgesweeper, start } from "../support/command";
import { COMMAND, limited, startServer, untilClosed, workerdOf } from "../support/server";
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

test("serves the site on loopback, takes an empty setting for none, and keeps a game through a crash", async () => {
  const server = await serverForTest({ env: { DAILY_RACE: "" } });
  expect((await fetch(`${server.url}/api/races/daily`)).status).toBe(200);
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

test("a running server keeps its own release through a build, with PUBLIC_URL in its previews", async () => {
  const copy = temporaryFolder();
  cpSync("dist", join(copy, "dist"), { recursive: true });
  cpSync("package.json", join(copy, "package.json"));
  symlinkSync(resolve("node_modules"), join(copy, "node_modules"));
  const command = [process.execPath, join(copy, "dist/cli.js"), "serve"];
  const { url } = await serverForTest({ command, env: { PUBLIC_URL: "mines.example" } });
  rmSync(join(copy, "dist"), { recursive: true });
  for (const path of ["/theme.js", "/api/openapi.json", "/api/health"])
    expect((await fetch(url + path)).status, path).toBe(200);
  expect(await (await fetch(`${url}/r/daily`)).text()).toContain(
    'property="og:image" content="https://mines.example/preview.png"',
  );
});

test("a user with no home and no passwd entry needs only a data folder", async () => {
  const homeless = `import os from "node:os";
    os.homedir = os.userInfo = () => { throw new Error("uv_os_homedir returned ENOENT"); };`;
  const env = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(homeless)}` };
  expect((await edgesweeper(["--help"], { env }).ended).code).toBe(0);
  expect(await edgesweeper(["serve"], { env: { ...env, DATA_DIR: "" } }).ended).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^error: This user has no home folder.*DATA_DIR.\n$/),
  });
  expect((await fetch((await serverForTest({ env })).url)).status).toBe(200);
});

test("where workerd cannot run, one line says what it needs", async () => {
  const tooOld = temporaryFile(
    `#!/bin/sh\necho "version GLIBC_2.35 not found\nand more" >&2; exit 1`,
  );
  chmodSync(tooOld, 0o755);
  for (const MINIFLARE_WORKERD_PATH of [tooOld, `${tooOld}-missing`]) {
    const env = { MINIFLARE_WORKERD_PATH, DATA_DIR: temporaryFolder(), PORT: "0" };
    const stderr = expect.stringMatching(/^error: workerd.* needs Linux with glibc 2.35.*\n$/);
    expect(await edgesweeper(["serve"], { env }).ended).toEqual({ code: 1, stdout: "", stderr });
  }
});

test("passes the Worker's settings on from the environment", async () => {
  const { url } = await serverForTest({ env: { DAILY_RACE: "off" } });
  expect((await fetch(`${url}/api/races/daily`)).status).toBe(404);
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

test("of two servers that start together one gets the folder, and a copy of it is free", async () => {
  const [folder, other] = [temporaryFolder(), temporaryFolder()];
  symlinkSync(folder, join(other, "link"));
  const runs = [folder, join(other, "link")].map((DATA_DIR) =>
    edgesweeper(["serve"], { env: { PORT: "0", DATA_DIR } }),
  );
  const outcomes = runs.map((run) =>
    run.sees("Games are kept in").then(
      () => "runs",
      async () => /is using/.exec((await run.ended).stderr)?.[0],
    ),
  );
  expect((await Promise.all(outcomes)).toSorted()).toEqual(["is using", "runs"]);
  cpSync(folder, join(other, "copy"), { recursive: true });
  const { url } = await serve(["--data-dir", join(other, "copy")]);
  expect((await fetch(url)).status).toBe(200);
});

test("a damaged list of alarms, and a disk that takes no more, are each told in one line", async () => {
  const damaged = temporaryFolder();
  mkdirSync(join(damaged, "edgesweeper-GameRoom"));
  writeFileSync(join(damaged, "edgesweeper-GameRoom", "metadata.sqlite"), "?".repeat(8192));
  const argv = [process.execPath, COMMAND, "serve", "--port", "0", "--data-dir"];
  const ended = await Promise.all([
    start([...argv, damaged]).ended,
    start(limited("-f 1", [...argv, temporaryFolder()])).ended,
  ]);
  expect(ended).toMatchObject([
    { code: 1, stderr: expect.stringMatching(/^error: \S+metadata.sqlite is damaged.*\n$/) },
    { code: 1, stderr: expect.stringMatching(/^error: Games cannot be kept in .*\n$/) },
  ]);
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
  process.kill(workerdOf(run.pid), "SIGKILL");
  expect(await run.ended).toMatchObject({ code: 1, stderr: expect.stringContaining("stopped") });
});

/** An orphan that has ended stays listed where nothing reaps it. */
function isRunning(pid) {
  try {
    return !readFileSync(`/proc/${pid}/stat`, "utf8").includes(") Z ");
  } catch {
    return false;
  }
}

onLinux("SIGKILL of the command alone takes workerd along, and frees port and folder", async () => {
  const folder = temporaryFolder();
  const { run, url } = await serve(["--data-dir", folder]);
  const workerd = workerdOf(run.pid);
  run.signal("SIGKILL");
  await vi.waitFor(() => expect(isRunning(workerd)).toBe(false), 30_000);
  expect((await serve(["--data-dir", folder, "--port", new URL(url).port])).url).toBe(url);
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
