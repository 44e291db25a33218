// Writes the lessons of many games as rows of 32-bit floats beside this program, for fit.py.
import { appendFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { countFrom, leadOrWork, onAllCores } from "../../test/bench/solver/cores";
import { lessonsOf } from "./collect";
import { describe } from "./describe";

const FIRST_SEED = 5_000_000;
const FOLDER = dirname(process.argv[1]);

function write({ from, to }) {
  let lessons = 0;
  const columns = {};
  for (let seed = from; seed < to; seed++) {
    for (const lesson of lessonsOf(seed)) {
      lessons++;
      for (const [kind, rows] of Object.entries(describe(lesson))) {
        columns[kind] = Object.keys(rows[0]);
        const floats = Float32Array.from(rows.flatMap((row) => Object.values(row)));
        appendFileSync(join(FOLDER, `${from}.${kind}`), floats);
      }
    }
  }
  return { lessons, columns };
}

async function writeAll() {
  const count = countFrom("TUNING_GAMES", 200_000);
  const stale = readdirSync(FOLDER).filter((file) => /\.(cells|ends)$/.test(file));
  for (const file of stale) rmSync(join(FOLDER, file));
  const shares = await onAllCores({ first: FIRST_SEED, count });
  writeFileSync(join(FOLDER, "columns.json"), JSON.stringify(shares[0].columns));
  console.log(
    `${shares.reduce((sum, { lessons }) => sum + lessons, 0)} lessons of ${count} games.`,
  );
}

await leadOrWork(writeAll, write);
