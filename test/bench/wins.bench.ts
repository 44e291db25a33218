// The solver's win rate from a safe corner. WINS_GAMES=200000 plays enough games to pin it down.
import { LEVELS } from "../../core/contract/levels";
import { cornerLayout, FIRST_UNTUNED_SEED, playsToWin } from "../solver/bot";
import { countFrom, leadOrWork, onAllCores } from "./solver/cores";
import { cpuMs } from "./solver/timing";

/** David Hill's solver, the best published. */
const HILL = { expert: 41.13, intermediate: 78.23, beginner: 91.69 };

function play({ level, from, to }) {
  let won = 0;
  let slowest = 0;
  const watch = (move) => {
    const startedAt = performance.now();
    const survived = move();
    slowest = Math.max(slowest, performance.now() - startedAt);
    return survived;
  };
  const ms = cpuMs(() => {
    for (let seed = from; seed < to; seed++) {
      if (playsToWin(cornerLayout(LEVELS[level], seed), watch)) won++;
    }
  });
  return { won, ms, slowest };
}

async function report() {
  const count = countFrom("WINS_GAMES", 5000);
  console.log(`${count} games a level; ± is a 95% interval.`);
  console.log("Expert's targets: 41.2%, 60 games a CPU second, and no move over 1,000 ms.");
  for (const [level, hill] of Object.entries(HILL)) {
    const shares = await onAllCores({ level, first: FIRST_UNTUNED_SEED, count });
    const total = (field) => shares.reduce((sum, share) => sum + share[field], 0);
    const rate = total("won") / count;
    const margin = 1.96 * Math.sqrt((rate * (1 - rate)) / count);
    const row = {
      won: total("won"),
      rate: `${(100 * rate).toFixed(2)}% ± ${(100 * margin).toFixed(2)}`,
      Hill: `${hill}%`,
      "games a CPU second": Math.round((1000 * count) / total("ms")),
      "slowest move, ms": Math.round(Math.max(...shares.map(({ slowest }) => slowest))),
    };
    console.table({ [level]: row });
  }
}

await leadOrWork(report, play);
