import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { createClient } from "../../library";
import { edgesweeper } from "../support/command";
import { server } from "../support/shared-server";
import { botThat, isRunning, OPENS_FIRST_COVERED, STARTER } from "./bots";
import { temporaryFile } from "./fixtures";

const client = () => createClient(server.url);
const bot = (link, ...args) => edgesweeper(["bot", link, "--json", ...args]);

const RACE = { layout: ["....", "....", ".*..", "...."], start: { row: 0, column: 0 } };

test("a bot plays a game by its name, a move at a time, from the corner", async () => {
  const game = await client().createGame({ seed: "a-1" });
  const { code, stdout } = await bot(
    game.playUrl,
    "--run",
    STARTER,
    "--name",
    "안나",
    "--pace",
    "0.02",
  ).ended;
  expect([code, JSON.parse(stdout).results]).toMatchObject([0, [{ status: "won", url: game.url }]]);
  const { moves } = await client().listMoves(game);
  expect(moves[0]).toMatchObject({ row: 0, column: 0 });
  expect(new Set(moves.map(({ player }) => player))).toEqual(new Set(["안나"]));
  expect(moves.at(-1).atMs).toBeGreaterThan(10 * moves.length);
  expect((await client().readGame(game)).assisted).toBe(false);
});

test("a race that closes under a bot is no failure", async () => {
  const race = await client().createRace({ level: "expert" });
  const run = bot(race.url);
  await vi.waitUntil(async () => (await client().readRace(race)).entries > 0, 30_000);
  await client().closeRace(race);
  const { code, stdout } = await run.ended;
  expect([code, JSON.parse(stdout).results]).toMatchObject([0, [{ status: "expired" }]]);
});

test("in a race a bot is ranked, the solver is assisted, and a broken one takes no place", async () => {
  const race = await client().createRace(RACE);
  const broken = await bot(race.url, "--run", "exit 3", "--name", "Cy").ended;
  expect(broken).toEqual({ code: 1, stdout: "", stderr: "error: Cy exited with code 3.\n" });
  const midway = botThat(`if (game.raceId) process.exit(4); ${OPENS_FIRST_COVERED}`);
  expect((await bot(race.url, "--run", midway, "--name", "Di").ended).code).toBe(1);
  await bot(race.url, "--run", STARTER, "--name", "Ann", "--pace", "0").ended;
  await bot(race.url, "--pace", "0").ended;
  await expect
    .poll(async () =>
      (await client().readRace(race)).standings.toSorted((a, b) => a.entry - b.entry),
    )
    .toMatchObject([
      { name: "Di", status: "expired" },
      { name: "Ann", status: "won", rank: 1 },
      { name: "Solver", status: "won", rank: null, assisted: true },
    ]);
});

test("bots stay for a party's rounds, through a freeze and a forfeit, or leave it", async () => {
  const party = await client().createParty({ level: "beginner", rounds: 2 });
  const players = async () => (await client().readParty(party)).players;
  const pidFile = temporaryFile("");
  const join = async (name, ...args) => {
    const run = bot(party.url, "--name", name, "--pace", "0", ...args);
    await vi.waitUntil(async () => (await players()).some((each) => each.name === name), 30_000);
    return run;
  };
  const solver = await join("Solver");
  const blind = await join("Blind", "--run", botThat(OPENS_FIRST_COVERED));
  const failing = await join(
    "Cy",
    "--run",
    botThat(`if (game.partyId) process.exit(3); ${OPENS_FIRST_COVERED}`),
  );
  const leaver = await join(
    "Di",
    "--run",
    botThat(
      `fs.writeFileSync(${JSON.stringify(pidFile)}, String(process.pid)); setInterval(() => {}, 1000); ${OPENS_FIRST_COVERED}`,
    ),
  );
  leaver.signal("SIGINT");
  expect((await leaver.ended).code).toBe(130);
  expect(isRunning(Number(readFileSync(pidFile, "utf8")))).toBe(false);

  for (const hits of [2, 0]) {
    await client().startRound(party);
    await vi.waitUntil(
      async () => {
        const [first, second] = await players();
        return first.timeMs !== null && second.hits >= hits;
      },
      { timeout: 60_000, interval: 200 },
    );
    await client().endRound(party);
  }
  const ended = await Promise.all([solver.ended, blind.ended, failing.ended]);
  expect(ended.map(({ code }) => code)).toEqual([0, 0, 0]);
  expect(JSON.parse(ended[0].stdout)).toMatchObject({ games: 2, won: 2 });
  // Two for clearing, and one for each round in which the blind bot opened a cell.
  expect(ended[0].stderr).toMatch(/Solver has rank 1 of 3, with [234] points\./);
  expect(ended[2].stderr).toContain("warning: Cy forfeits round 1: it exited with code 3.");
});
