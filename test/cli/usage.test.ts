import { expect, test } from "vitest";
import { version } from "../../package.json";
import { edgesweeper } from "../support/command";
import { server } from "../support/shared-server";
import { startProxy, temporaryFile } from "./fixtures";

const run = (...args) => edgesweeper(args.map((arg) => arg.replace("SERVER", server.url))).finish();
const LINK = "SERVER/g/id#key";

test("--version and --help", async () => {
  expect(await run("--version")).toEqual({ code: 0, stdout: `${version}\n`, stderr: "" });
  const { code, stdout } = await run("--help");
  expect(code).toBe(0);
  expect(stdout).toMatch(/serve.+play.+duel.+bot.+analyze/s);
});

test.each([
  [[], "Usage"],
  [["ply"], "Did you mean play?"],
  [["serve", "--port", "80a"], "whole number from 0 to 65535"],
  [["serve", "--host", "127.0.0.1:80"], "--port gives the port"],
  [["serve", "--public-url", "https://mines.example/play"], "such as https://mines.example."],
  [["play", "--level", "easy"], "beginner, pocket, intermediate, expert"],
  [["play", "--spread", "6"], "4, 8"],
  [["play", "--spread", "4", "--no-guess"], "--no-guess needs --spread 8"],
  [["play", "--layout", "a", "--level", "expert"], "cannot be used with"],
  [["play", "--layout", "a", "--no-guess"], "cannot be used with"],
  [["play", "--layout", "-"], "needs a file"],
  [["play", "--server", "ftp://127.0.0.1"], "must be an address"],
  [["play", "--server", "SERVER/mines"], "must have no path"],
  [["check", "http://club:a#b@127.0.0.1"], "'http://club:…@127.0.0.1' is invalid"],
  [["check", "http://club:a/b@127.0.0.1"], "write / as %2F"],
  [["play", LINK, "--level", "expert"], "--level cannot be used with a link"],
  [["play", LINK.replace("#key", "")], "only for watching"],
  [["play", LINK.replace("/g/", "/d/")], "use `edgesweeper duel`"],
  [["play", "expert"], "A link looks like"],
  [["duel", "--name", "a\u0007"], "1 to 24 printable"],
  [["bot", "--games", "0"], "from 1 to"],
  [["bot", LINK, "--games", "2"], "--games cannot be used with a link"],
  [["bot", "--games", "10", "--seed", "s".repeat(62)], "64 characters"],
  [["bot", "--run", "x"], "--run needs a link"],
  [["bot", LINK.replace("/g/", "/d/")], "use `edgesweeper duel`"],
  [["analyze"], "missing required argument"],
])("%j is a misuse, and exits with 2", async (args, cause) => {
  const stderr = expect.stringContaining(cause);
  expect(await run(...args)).toEqual({ code: 2, stdout: "", stderr });
});

test.each([
  [
    { KEEP_DAYS: "30d" },
    'KEEP_DAYS must be a number of days, or 0 to keep games for ever, not "30d".',
  ],
  [{ ADMIN_KEY: "short" }, "ADMIN_KEY must be 20 or more ASCII characters, with no space."],
  [{ TRUST_PROXY: "nginx" }, 'TRUST_PROXY must be 1 or 0, or on or off, not "nginx".'],
])("the setting %j is refused", async (env, message) => {
  const ended = await edgesweeper(["serve", "--port", "0"], { env }).ended;
  expect(ended).toEqual({ code: 2, stdout: "", stderr: `error: ${message}\n` });
});

test.each([
  ["duel", "--name"],
  ["play", "--level"],
  ["play", "--layout"],
])("an error about %s %s repeats no escape character", async (...args) => {
  const { stderr } = await run(...args, "a\u001b[2Jb");
  expect(stderr).toContain("a\uFFFD[2Jb");
  expect(stderr).not.toContain("\u001b");
});

test("what goes wrong later is one line, and exits with 1", async () => {
  const { url, playUrl } = await server.api("/games", {});
  const deaf = await startProxy(server.url, () => "hang up");
  const stranger = await startProxy(server.url, () => ({ status: 200, body: "<html>" }));
  const failures = [
    [["play", "--layout", "no-such-file"], "no-such-file cannot be read: there is no such file"],
    [["play", "--layout", temporaryFile("*..\n\n.*")], "Line 3: this row has 2 cells"],
    [["play", playUrl.replace("/g/", "/g/x")], "(not_found)"],
    [["bot", `${url}#wrong`], "(wrong_key)"],
    [["bot", "--server", deaf], "cannot be reached"],
    [["bot", "--server", stranger], "is no Edgesweeper server"],
  ];
  for (const [args, cause] of failures) {
    const { code, stderr } = await run(...args);
    expect(stderr).toMatch(/^error: .+\n$/);
    expect(stderr).toContain(cause);
    expect(code).toBe(1);
  }
});
