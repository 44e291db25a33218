import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { edgesweeper, lacks, start } from "../support/command";
import { startProxy, useServer } from "./fixtures";

const server = useServer();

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
