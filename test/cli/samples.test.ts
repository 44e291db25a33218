import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { createClient } from "../../library";
import { edgesweeper, lacks, start } from "../support/command";
import { server } from "../support/shared-server";
import { startProxy, temporaryFolder } from "./fixtures";

/** The code blocks under a heading of a page of the docs. */
function blocksOf(page, heading) {
  const section = readFileSync(page, "utf8").split(`\n## ${heading}\n`)[1].split("\n## ")[0];
  return Array.from(section.matchAll(/^```\w*\n(.*?)^```/gms), ([, code]) => code);
}

test.skipIf(lacks("curl"))("the quick start prints what the docs say", async () => {
  const [script, expected] = blocksOf("docs/scripting.md", "Quick start");
  const run = start(["sh", "-e"], { env: { SERVER: server.url } });
  const { code, stdout } = await run.finish(script);
  const anyLink = stdout.replace(server.url, "http://127.0.0.1:8787");
  expect(anyLink.replace(/\/g\/[\w-]+#[\w-]+/, "/g/ID#KEY")).toBe(expected);
  expect(code).toBe(0);
});

test("the analysis prints what the docs say", async () => {
  const [position, expected] = blocksOf("docs/command.md", "analyze").slice(1);
  const { stdout } = await edgesweeper(["analyze", "-"]).finish(position);
  expect(stdout).toBe(expected);
});

/** A user's project, which has the package. */
function project() {
  const cwd = temporaryFolder();
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(resolve("."), join(cwd, "node_modules/edgesweeper"));
  return cwd;
}

test.skipIf(lacks("python3"))("the arena prints what the docs say, times aside", async () => {
  const [script, expected] = blocksOf("docs/arena.md", "Compare bots");
  const cwd = project();
  const run = start(["sh", "-e"], { cwd, env: { TMPDIR: cwd, npm_command: "exec" } });
  const { stdout } = await run.finish(
    script.replace("npx edgesweeper", "node node_modules/edgesweeper/dist/cli.js"),
  );
  const lasting = (text) =>
    text.replace(/ +\d+\.\d{3}  /g, " MS ").replace(/\S+edgesweeper-arena-\w+/g, "FOLDER");
  expect(lasting(stdout)).toBe(lasting(expected));
});

test("the package's example passes tsc --strict, and prints what the docs say", async () => {
  const [code, expected] = blocksOf("docs/package.md", "Example");
  const cwd = project();
  writeFileSync(join(cwd, "example.mts"), code.replace("http://127.0.0.1:8787", server.url));
  const tsc = [resolve("node_modules/typescript/bin/tsc"), "--strict", "--module", "nodenext"];
  const run = (...args) => start([process.execPath, ...args], { cwd }).finish();
  expect(await run(...tsc, "example.mts")).toMatchObject({ code: 0, stdout: "" });
  expect(await run("example.mjs")).toEqual({ code: 0, stdout: expected, stderr: "" });
});

test("the docs give the arguments of each of the client's methods", () => {
  const section = readFileSync("docs/package.md", "utf8").split("## The client")[1];
  const missing = Object.keys(createClient(server.url)).filter(
    (name) => !section.includes(`\`${name}(`),
  );
  expect(missing).toEqual([]);
});

describe.for([
  ["docs/examples/bot.mjs", process.execPath],
  ["docs/examples/bot.py", "python3"],
])("%s", ([file, program]) => {
  const sample = test.skipIf(lacks(program));

  sample("wins a game under its own User-Agent, after a rate limit", async () => {
    const agents = [];
    const proxy = await startProxy(server.url, ({ headers }) => {
      if (agents.push(headers["user-agent"]) > 1) return undefined;
      return { status: 429, headers: { "retry-after": "0" }, body: '{"code":"rate_limited"}' };
    });
    const { code, stdout } = await start([program, file, proxy, "sample"]).finish();
    expect(code).toBe(0);
    const [, id] = /^won \S+\/g\/(\S+)\n$/.exec(stdout);
    expect(await server.api(`/games/${id}`)).toMatchObject({ status: "won", assisted: true });
    expect([...new Set(agents)]).toEqual([expect.stringMatching(/^sample-bot/)]);
  });

  sample("explains an error, whether or not it is JSON", async () => {
    const proxy = await startProxy(server.url, () => ({ status: 429, body: "<h1>1027</h1>" }));
    expect(await start([program, file, proxy]).finish()).toEqual({
      code: 1,
      stdout: "",
      stderr: "HTTP 429: The server is unavailable.\n",
    });
    const refused = await start([program, file, server.url, "s".repeat(65)]).finish();
    expect(refused.stderr).toMatch(/^HTTP 400: .*seed.*\n$/);
  });
});
