// Each case runs once in a process of its own: cold, as in a new isolate, and with its own peak.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { analysePosition } from "../../../core/analysis/analysis";
import { noGuessLayout } from "../../../core/analysis/no-guess";
import { reviewMoves } from "../../../core/analysis/review";
import { seeded } from "../../solver/boards";
import { HARD_POSITIONS, LONG_GAMES } from "../../solver/hard-positions";
import { cpuMs } from "./timing";

const WORK = {
  analysis: (visible) => (analysePosition(visible).exact ? "exact" : "estimated"),
  review({ size, moves }) {
    const review = reviewMoves(size, moves);
    const unknown = review.filter(({ verdict }) => verdict === "unknown").length;
    return `${unknown} of ${review.length} unknown; last: ${review.at(-1).verdict}`;
  },
  "no-guess": (size) =>
    noGuessLayout(size, { row: 1, column: 1 }, seeded(1)) ? "found" : "refused",
};

const DENSE_BOARDS = [
  [30, 30, 240],
  [100, 100, 2500],
  [100, 100, 5000],
  [100, 100, 9000],
  [100, 100, 9995],
  [16, 30, 400],
  [3, 3, 4],
];

/** Linux's own count, where there is one: `maxRSS` starts from the parent's size there. */
function peakBytes() {
  const status = existsSync("/proc/self/status") ? readFileSync("/proc/self/status", "utf8") : "";
  return 1024 * (status.match(/VmHWM:\s*(\d+)/)?.[1] ?? process.resourceUsage().maxRSS);
}

export function runOneCase(kind) {
  const input = JSON.parse(readFileSync(0, "utf8"));
  const before = process.memoryUsage.rss();
  const started = performance.now();
  let outcome;
  const cpu = cpuMs(() => (outcome = WORK[kind](input)));
  const row = {
    "CPU ms": Math.round(cpu),
    "wall ms": Math.round(performance.now() - started),
    "peak MB added": Math.round((peakBytes() - before) / 2 ** 20),
    outcome,
  };
  console.log(JSON.stringify(row));
}

export function worstCases() {
  const cases = [
    ...Object.entries(HARD_POSITIONS).map(([name, make]) => ["analysis", name, make()]),
    ...Object.entries(LONG_GAMES).map(([name, make]) => ["review", name, make()]),
    ...DENSE_BOARDS.map(([height, width, mines]) => [
      "no-guess",
      `${width}×${height}, ${mines} mines`,
      { height, width, mines },
    ]),
  ];
  return Object.fromEntries(
    cases.map(([kind, name, input]) => {
      const options = { input: JSON.stringify(input), encoding: "utf8" };
      const row = execFileSync(process.execPath, [process.argv[1], kind], options);
      return [`${kind}: ${name}`, JSON.parse(row)];
    }),
  );
}
