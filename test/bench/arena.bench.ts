// `edgesweeper arena builtin` beside the solver's own loop, in turns, on the same Expert boards.
import { spawnSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { DEFAULT_SETTINGS } from "../../core/contract/settings";
import { placerFor } from "../../core/engine/placers";
import { seededRandom } from "../../core/random/sources";
import { EXPERT, playsToWin } from "../solver/bot";
import { childrenMs, cpuMs } from "./solver/timing";

const GAMES = Number(process.env.ARENA_GAMES ?? 3000);
const TURNS = 2;

/** Its boards are laid before the clock starts. */
function solverAlone() {
  const settings = { ...DEFAULT_SETTINGS, ...EXPERT, firstOpen: "safe" };
  const layouts = Array.from({ length: GAMES }, (_, index) =>
    placerFor(settings, seededRandom(`bench-${index + 1}`))
      .place({ row: 0, column: 0 })
      .value.toSnapshot(),
  );
  let won = 0;
  const startedAt = performance.now();
  const ms = cpuMs(() => (won = layouts.filter((layout) => playsToWin(layout)).length));
  return { won, ms, wallMs: performance.now() - startedAt };
}

/** The whole command, with its start. */
function arena(jobs) {
  const args = `arena builtin --level expert --first-open safe --seed bench --games ${GAMES} --jobs ${jobs} --json`;
  const startedAt = performance.now();
  const { stdout } = spawnSync(
    "sh",
    ["-c", `"$0" dist/cli.js ${args} && times`, process.execPath],
    { encoding: "utf8" },
  );
  const [report, ...times] = stdout.split("\n");
  return {
    won: JSON.parse(report).bots[0].won,
    ms: childrenMs(times.join("\n")),
    wallMs: performance.now() - startedAt,
  };
}

const cores = availableParallelism();
const ways = {
  "The solver alone": solverAlone,
  "The arena, one job": () => arena(1),
  [`The arena, ${cores} jobs`]: () => arena(cores),
};
const turns = Array.from({ length: TURNS }, () => Object.values(ways).map((way) => way()));
const rate = (way, clock) =>
  (1000 * GAMES * TURNS) / turns.reduce((sum, turn) => sum + turn[way][clock], 0);
const rowOf = (way) => ({
  won: turns[0][way].won,
  "games a CPU second": Math.round(rate(way, "ms")),
  "of the solver's": `${((100 * rate(way, "ms")) / rate(0, "ms")).toFixed(0)}%`,
  "games a second": Math.round(rate(way, "wallMs")),
});
console.log(`${GAMES} Expert games, ${TURNS} times. Target: 80% of the solver's speed.`);
console.table(Object.fromEntries(Object.keys(ways).map((name, way) => [name, rowOf(way)])));
