import { expect, test } from "vitest";
import { percent } from "../../cli/terminal/percent";
import { edgesweeper } from "../support/command";
import { server } from "../support/shared-server";
import { temporaryFile } from "./fixtures";

const analyze = (input, ...args) => edgesweeper(["analyze", "-", ...args]).finish(input);

test("prints a .mine file's probabilities as a grid", async () => {
  const file = temporaryFile(Buffer.from("\uFEFF3x2x1\r\n1HH\r\nHHH\r\n", "utf16le"));
  const { code, stdout } = await edgesweeper(["analyze", file]).finish();
  expect(code).toBe(0);
  expect(stdout).toContain(
    ["      1    2    3", "1     1  33%   0%", "2   33%  33%   0%", ""].join("\n"),
  );
  expect(stdout).toMatch(/3, [12] is safe/);
});

test("walks through the proof, and passes over a step whose mines are flagged", async () => {
  const last = "The 1 at (3, 2) has all its mines. Safe: (2, 1).";
  expect((await analyze("CCC\n121\n", "--mines", "2")).stdout).toContain(
    [
      "2, 1 is safe. One number shows it.",
      "  1. [1-2-1] The 2 at (2, 2) needs 2 mines, and 1 must be shared with the 1 at\n     (1, 2), which can take no more. Mine: (3, 1).",
      `  2. ${last}`,
    ].join("\n"),
  );
  expect((await analyze("CCF\n121\n", "--mines", "2")).stdout).toContain(`it.\n  1. ${last}`);
});

test("--json gives the API's answer for a board as the API prints it", async () => {
  const { stdout } = await analyze("1 C C\nC C C\n", "--mines", "2", "--json");
  const expected = await server.api("/analysis", { board: ["1CC", "CCC"], mines: 2 });
  expect(expected.probabilities[0][2]).toBeCloseTo(0.5);
  expect(JSON.parse(stdout)).toEqual(expected);
  const asked = await analyze("1CC\nCCC", "--mines", "2", "--json", "--server", server.url);
  expect(asked.stdout).toBe(stdout);
});

test("an Expert game's link is analysed within 80 columns, and the game is left as it was", async () => {
  const game = await server.api("/games", {
    level: "expert",
    seed: 1,
    moves: { row: 0, column: 0 },
  });
  const { stdout } = await edgesweeper(["analyze", game.url]).finish();
  expect(stdout).toBe((await analyze(game.board.join("\n"), "--mines", "99")).stdout);
  expect(stdout.split("\n").filter((line) => line.length > 80)).toEqual([]);
  const panels = stdout.split("\n\n").slice(0, -1);
  const columns = panels.flatMap((panel) => panel.split("\n")[0].trim().split(/ +/).map(Number));
  expect(columns).toEqual(Array.from({ length: 30 }, (_, column) => column + 1));
  expect(await server.api(`/games/${game.id}`)).toMatchObject({ assisted: false, version: 1 });
});

test("a finished game's link is sent on to review", async () => {
  const { url } = await server.api("/games", { layout: ["*."], moves: { row: 0, column: 0 } });
  expect(await edgesweeper(["analyze", url]).finish()).toMatchObject({
    code: 1,
    stderr: "error: That game is lost: use `edgesweeper review`.\n",
  });
});

test.each([
  ["1CC", [], 2, "needs --mines"],
  ["3x1x1\n1HH", ["--mines", "2"], 2, "header says 1"],
  ["3x1x1\n1HZ", [], 1, 'standard input: Line 2: "Z" is no cell'],
  ["3x1x1\n2HH", [], 1, "impossible_position"],
])("refuses %j", async (input, args, code, cause) => {
  const stderr = expect.stringContaining(cause);
  expect(await analyze(input, ...args)).toEqual({ code, stdout: "", stderr });
});

test("rounding never makes a certainty", () => {
  expect([0, 0.004, 0.5, 0.996, 1].map(percent)).toEqual(["0%", "<1%", "50%", ">99%", "100%"]);
});
