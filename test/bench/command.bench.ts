// The whole of a small `analyze` and `bot`, beside a Node that does nothing, in turns.
import { spawnSync } from "node:child_process";

const TURNS = 30;
const TARGET = 5;

const ways = {
  "node -e 0": ["-e", "0"],
  "analyze, 4×3": ["dist/cli.js", "analyze", "-"],
  "bot, one Beginner game": ["dist/cli.js", "bot", "--seed", "bench"],
};

function wallMs(args) {
  const startedAt = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, {
    input: "4x3x3\n01HH\n12HH\nHHHH",
  });
  if (status !== 0) throw new Error(String(stderr));
  return performance.now() - startedAt;
}

const turns = Array.from({ length: TURNS }, () => Object.values(ways).map(wallMs));
const medianOf = (way) => turns.map((turn) => turn[way]).toSorted((a, b) => a - b)[TURNS / 2];
const rowOf = (way) => ({
  ms: Math.round(medianOf(way)),
  "times Node's": Number((medianOf(way) / medianOf(0)).toFixed(2)),
});
console.log(`Medians of ${TURNS}. Target: analyze within ${TARGET} times Node's start.`);
console.table(Object.fromEntries(Object.keys(ways).map((name, way) => [name, rowOf(way)])));
if (medianOf(1) > TARGET * medianOf(0)) process.exitCode = 1;
