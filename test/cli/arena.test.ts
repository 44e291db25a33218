import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { differenceInterval, rateInterval } from "../../cli/arena/intervals";
import { readReplay } from "../../core/formats/replays/read";
import { recordOf } from "../../core/formats/replays/record";
import { idFrom } from "../../core/random/tokens";
import { createGame } from "../../library";
import { edgesweeper, lacks, start } from "../support/command";
import { botThat, isRunning, OPENS_FIRST_COVERED, STARTER } from "./bots";
import { temporaryFile, temporaryFolder } from "./fixtures";

const begin = (...args) => edgesweeper(["arena", ...args], { env: { TMPDIR: temporaryFolder() } });

async function arena(...args) {
  const { code, stdout, stderr } = await begin("--json", ...args).finish();
  expect(code, stderr).toBe(0);
  return { stderr, ...JSON.parse(stdout) };
}

test.each([
  ["--first-open unprotected", { firstOpen: "unprotected" }],
  ["--height 5 --width 12 --mines 14", { height: 5, width: 12, mines: 14 }],
  ["--level pocket --no-guess", { level: "pocket", noGuess: true }],
  ["--grade medium", { grade: "medium" }],
])("with %s, builtin plays as the hints do on the API's boards", async (flags, board) => {
  const seed = "판".normalize("NFD");
  const results = [1, 2, 3, 4, 5, 6].map((game) => {
    const table = createGame({ ...board, seed: `${seed}-${game}`, moves: { row: 0, column: 0 } });
    let guesses = 0;
    while (table.state.status === "playing") {
      const { move, mineProbability } = table.hint();
      guesses += Math.ceil(mineProbability);
      table.play(move);
    }
    return { game, seed: `${seed}-${game}`, status: table.state.status, guesses };
  });
  const won = results.filter(({ status }) => status === "won").length;
  expect(await arena("builtin", "--games", "6", "--seed", seed, ...flags.split(" "))).toMatchObject(
    {
      ...board,
      bots: [{ name: "builtin", won, winRate: won / 6, fromBest: null, results }],
      differed: [],
    },
  );
});

test("one seed gives one result on any number of cores, and replays show the differences", async () => {
  const folder = join(temporaryFolder(), "new");
  const args = [STARTER, "builtin", "--games", "40", "--seed", "s", "--replays", folder];
  const untimed = (report) => ({
    ...report,
    bots: report.bots.map((bot) => ({ ...bot, msPerMove: 0 })),
  });
  const report = await arena(...args, "--jobs", "3");
  const again = JSON.stringify(untimed(await arena(...args, "--jobs", "1")));
  expect(JSON.parse(again.replaceAll("/run-2/", "/"))).toEqual(untimed(report));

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

  expect(readdirSync(folder)).toHaveLength(2 * differed.length + 1);
  expect(readdirSync(join(folder, "run-2"))).toHaveLength(2 * differed.length);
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
    /\n +1 +1\d +\d+\.0% \(.+ to .+\) +0\.0 \(-8\.9 to \+8\.9\) .+ python3 starters\/bot.py\n/,
  );
  expect(stdout).toContain("They won the same boards.");
});

test("a class is ranked by name, and one bot's forfeits bury no difference", async () => {
  const quitter = botThat('console.error("\\x1b[31mno\\tidea\\x07"); console.log("pass")');
  const args = [quitter, STARTER, "builtin", "--names", "Cy, 안나,Solver", "--seed", "a"];
  const { code, stdout, stderr } = await begin(...args, "--games", "24").finish();
  expect(code).toBe(0);
  expect(stdout).toMatch(/\n +1 .+ Solver\n +2 .+ 안나\n +3 +0 .+ Cy\n\nCy forfeited 24 games/);
  const listed = [6, 16, 22].map((game) => `  game ${game}: lost by 안나\n`).join("");
  expect(stdout).toContain(`Forfeits aside, they differed on 3 boards:\n${listed}`);
  const [, file] = /Review one: .*edgesweeper review (.+game-6-bot-2-안나-lost.rawvf)/.exec(stdout);
  expect(readdirSync(dirname(file))).toContain("game-22-bot-2-안나-lost.rawvf");
  expect(stderr).toContain("[Cy] no    idea\uFFFD\n");
});

test("a lone bot's losses are kept, and one of them is played again alone", async () => {
  const { bots, kept } = await arena(STARTER, "--seed", "a", "--games", "16");
  const lost = bots[0].results.filter(({ status }) => status === "lost");
  expect(lost.map(({ game }) => game)).toEqual([6, 16]);
  expect(kept).toMatchObject([{ game: 6 }, { game: 16 }]);
  const alone = await arena(STARTER, "--seed", "a", "--games", "16", "--only", "16");
  expect(alone).toMatchObject({ games: 1, only: 16, bots: [{ results: [lost[1]] }] });
  expect(readFileSync(alone.kept[0].replays[0])).toEqual(readFileSync(kept[1].replays[0]));
  const won = await begin("builtin", "--seed", "a", "--only", "1").finish();
  expect(won.stdout).toMatch(/builtin won: .*edgesweeper review .+game-1-bot-1-won.rawvf\n$/);
});

test("a bot that exits before its very first answer stops the run", async () => {
  const bot = botThat('console.error("No such module"); process.exit(3)');
  const args = ["builtin", bot, "--names", "A,B", "--games", "1000000", "--jobs", "1"];
  const { code, stdout, stderr } = await begin(...args).finish();
  expect([code, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(
    /^(\[B] No such module\n)+error: B exited with code 3 before its first answer.\n$/,
  );
});

test("one that has answered before only forfeits, even in a copy that has not", async () => {
  const id = idFrom("arena", "a-2");
  const bot = botThat(`if (game.id === "${id}") process.exit(3); ${OPENS_FIRST_COVERED}`);
  const { bots } = await arena(bot, "--seed", "a", "--games", "3", "--jobs", "2");
  expect(bots).toMatchObject([{ forfeits: 1, firstForfeit: { game: 2 } }]);
});

test("the example in --help runs from any folder", async () => {
  const cwd = temporaryFolder();
  const { stdout } = await edgesweeper(["arena", "--help"], { cwd }).finish();
  const example = stdout.split(" edgesweeper ").at(-1).trim();
  const line = `node "${resolve("dist/cli.js")}" ${example} --games 2 --json`;
  const run = await start(["sh", "-c", line], { cwd, env: { TMPDIR: cwd } }).finish();
  expect(JSON.parse(run.stdout).bots).toMatchObject([{ name: "builtin" }, { forfeits: 0 }]);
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
  [["node", "bot.mjs", "--names", "A"], 2, "1 name for 2 bots"],
  [["builtin", "builtin", "--names", "A,A"], 2, "has A twice"],
  [["builtin", "--only", "3"], 2, "needs the --seed"],
  [["builtin", "--height", "3"], 2, "missing: width, mines"],
  [["builtin", "--no-guess", "--first-open", "safe"], 2, "needs --first-open opening"],
  ["builtin --height 2 --width 3 --mines 1 --no-guess".split(" "), 1, "Game 1: No no-guess board"],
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
