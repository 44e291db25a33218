import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { differenceInterval, rateInterval } from "../../cli/arena/intervals";
import { readReplay } from "../../core/formats/replays/read";
import { recordOf } from "../../core/formats/replays/record";
import { createGame } from "../../library";
import { edgesweeper, lacks } from "../support/command";
import { temporaryFile, temporaryFolder } from "./fixtures";

const node = (path) => `"${process.execPath}" "${path}"`;
const STARTER = node("starters/bot.mjs");

/** A bot whose every turn is this code, with the game in `game`. */
function botThat(code) {
  const path = join(temporaryFolder(), "bot.cjs");
  const lines = 'require("readline").createInterface({ input: process.stdin })';
  writeFileSync(
    path,
    `const fs = require("fs"); ${lines}.on("line", (line) => { const game = JSON.parse(line); ${code} });`,
  );
  return node(path);
}
const OPENS_FIRST_COVERED = `
  const at = game.board.join("").indexOf("C");
  console.log(JSON.stringify({ row: Math.floor(at / game.width), column: at % game.width }));`;

const begin = (...args) => edgesweeper(["arena", ...args], { env: { TMPDIR: temporaryFolder() } });

async function arena(...args) {
  const { code, stdout, stderr } = await begin("--json", ...args).finish();
  expect(code, stderr).toBe(0);
  return { stderr, ...JSON.parse(stdout) };
}

function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return !/^\d+ \(.*\) Z/.test(
      process.platform === "linux" ? readFileSync(`/proc/${pid}/stat`, "utf8") : "",
    );
  } catch {
    return false;
  }
}

test("builtin wins and guesses as `bot` does through the API", async () => {
  const args = ["--games", "12", "--seed", "판".normalize("NFD"), "--first-open", "unprotected"];
  const { won, results } = JSON.parse(
    (await edgesweeper(["bot", "--json", ...args]).finish()).stdout,
  );
  const guesses = results.reduce((sum, result) => sum + result.guesses, 0);
  expect(guesses).toBeGreaterThan(0);
  expect(await arena("builtin", ...args)).toMatchObject({
    games: 12,
    bots: [
      { name: "builtin", won, winRate: won / 12, guessesPerGame: guesses / 12, fromBest: null },
    ],
    differed: [],
  });
});

test("one seed gives one result on any number of cores, and replays show the differences", async () => {
  const folder = join(temporaryFolder(), "new");
  const args = [STARTER, "builtin", "--games", "40", "--seed", "s", "--replays", folder];
  const untimed = (report) => ({
    ...report,
    bots: report.bots.map((bot) => ({ ...bot, msPerMove: 0 })),
  });
  const report = await arena(...args, "--jobs", "3");
  expect(untimed(await arena(...args, "--jobs", "1"))).toEqual(untimed(report));

  const {
    bots: [starter, best],
    differed,
  } = report;
  const only = (bot) => differed.filter(({ statuses }) => statuses[bot] === "won").length;
  expect(starter).toMatchObject({ forfeits: 0, fromBest: { ahead: only(0), behind: only(1) } });
  expect(starter.fromBest.difference).toBeCloseTo(starter.winRate - best.winRate, 12);
  expect(starter.won).toBeGreaterThan(20);
  expect(starter.won).toBeLessThan(best.won);
  expect(starter.guessesPerGame).toBeGreaterThan(best.guessesPerGame);
  expect(starter.msPerMove).toBeGreaterThan(0);

  expect(readdirSync(folder)).toHaveLength(2 * differed.length);
  for (const { seed, statuses, replays } of differed) {
    const replayed = replays.map((path) => {
      const { layout, clicks } = recordOf(readReplay(readFileSync(path)).value).value;
      const moves = clicks.map(({ action, row, column }) => ({ action, row, column }));
      const [seeded, fixed] = [{ seed }, { layout }].map(
        (board) => createGame({ ...board, moves }).state,
      );
      expect(fixed.board).toEqual(seeded.board);
      return seeded.status;
    });
    expect(replayed).toEqual(statuses);
  }
});

test.skipIf(lacks("python3"))("the two starters play alike, and the table says so", async () => {
  const { code, stdout } = await begin(
    STARTER,
    "python3 starters/bot.py",
    "--games",
    "20",
    "--seed",
    "s",
  ).finish();
  expect(code).toBe(0);
  expect(stdout).toMatch(/^20 beginner games, first open opening, seed s\n/);
  expect(stdout).toMatch(
    /\n2 +1\d +\d+\.0% \(.+ to .+\) +0\.0 \(-8\.9 to \+8\.9\) .+ python3 starters\/bot.py\n/,
  );
  expect(stdout).toContain("They won the same boards.");
});

test("a bot is started once, and is shown games in play with nothing of their mines", async () => {
  const log = temporaryFile("");
  const spy = botThat(
    `fs.appendFileSync(${JSON.stringify(log)}, JSON.stringify({ pid: process.pid, game }) + "\\n"); ${OPENS_FIRST_COVERED}`,
  );
  const { seed } = await arena(spy, "--games", "3", "--jobs", "1");
  const text = readFileSync(log, "utf8");
  const turns = text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(new Set(turns.map(({ pid }) => pid)).size).toBe(1);
  expect(new Set(turns.map(({ game }) => game.id)).size).toBe(3);
  expect(new Set(turns.map(({ game }) => game.status))).toEqual(new Set(["playing"]));
  expect(text).not.toContain(seed);
  const { id, url } = turns[0].game;
  const { state } = createGame({ seed: `${seed}-1`, moves: { row: 0, column: 0 } });
  expect(turns[0].game).toEqual({ ...state, id, url, elapsedMs: 0 });
});

describe("a bot forfeits one game, by name, and plays the next", () => {
  test.each([
    ["process.exit(3)", /exited with code 3/],
    ["for (;;);", /gave no answer in 1 s/],
    ['console.log("\\x1b[2Jthinking")', /answered "\\u001b\[2Jthinking", which is no move/],
    ["console.log()", /an empty line/],
    ['console.log("null")', /must be a move or an array of moves/],
    ['console.log(\'{"row":9,"column":0}\')', /row must be .*0 to 8/],
    ['console.log(\'{"row":1,"col":0}\')', /Unknown field "col"/],
    ['console.log("[]")', /opened no cell in 82 turns/],
    ['process.stdout.write("x".repeat(2e6))', /a line of more than/],
  ])("for %s", async (code, fault) => {
    const mark = JSON.stringify(join(temporaryFolder(), "erred"));
    const bot = botThat(`
      if (!fs.existsSync(${mark})) { fs.writeFileSync(${mark}, ""); globalThis.errs = true; return console.log("[]"); }
      if (globalThis.errs) { ${code} } else { ${OPENS_FIRST_COVERED} }`);
    const args = ["--games", "3", "--seed", "s", "--jobs", "1", "--timeout", "1"];
    const { games, bots, stderr } = await arena("builtin", bot, ...args);
    expect([games, bots[0].won]).toEqual([3, 3]);
    const firstForfeit = { game: 1, fault: expect.stringMatching(fault) };
    expect(bots[1]).toMatchObject({ forfeits: 1, firstForfeit });
    expect(stderr).toContain(`warning: ${bot} forfeits game 1: it `);
    expect(stderr).not.toContain("\u001b");
  });
});

test("an interrupted run reports its games, and leaves no bot behind", async () => {
  const pidFile = temporaryFile("");
  const stubborn = botThat(`
    (globalThis.ids ??= new Set()).add(game.id);
    if (ids.size === 3) { fs.writeFileSync(${JSON.stringify(pidFile)}, String(process.pid)); for (;;); }
    ${OPENS_FIRST_COVERED}`);
  const run = begin(stubborn, "--seed", "s", "--jobs", "1", "--timeout", "60", "--json");
  await vi.waitUntil(() => readFileSync(pidFile, "utf8"), 30_000);
  run.signal("SIGINT");
  const { code, stdout } = await run.ended;
  expect([code, JSON.parse(stdout)]).toMatchObject([130, { games: 2, bots: [{ forfeits: 0 }] }]);
  await vi.waitUntil(() => !isRunning(Number(readFileSync(pidFile, "utf8"))), 5000);
});

test.each([
  [[" "], 2, "cannot be empty"],
  [["builtin", "--timeout", "soon"], 2, "from 0.001 to 3600 seconds"],
  [["builtin", "--seed", "s".repeat(61)], 2, "64 characters"],
  [["builtin", "--replays", "package.json"], 1, "The replays cannot be written"],
])("%j is refused", async (args, code, cause) => {
  const stderr = expect.stringContaining(cause);
  expect(await begin(...args).finish()).toEqual({ code, stdout: "", stderr });
});

test("the intervals are Wilson's, and Agresti and Min's", () => {
  const rounded = (interval) => interval.map((end) => Number(end.toFixed(4)));
  expect(rounded(rateInterval(50, 100))).toEqual([0.4038, 0.5962]);
  expect(rounded(rateInterval(0, 10))).toEqual([0, 0.2775]);
  expect(rounded(rateInterval(10, 10))).toEqual([0.7225, 1]);
  expect(rounded(differenceInterval(10, 30, 98))).toEqual([-0.3192, -0.0808]);
});
