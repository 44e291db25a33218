// SOLVER_GAMES=50000 npm run bench solver plays enough games to pin the win rate down.
import { EXPERT } from "../solver/bot";
import { generation, grades, play, probabilities, puzzles } from "./solver/peers";
import { tathamMs } from "./solver/timing";
import { runOneCase, worstCases } from "./solver/worst-cases";

function runAll() {
  const games = Number(process.env.SOLVER_GAMES ?? 5000);
  if (!Number.isInteger(games) || games < 2) {
    throw new Error(`SOLVER_GAMES is a whole number from 2, not "${process.env.SOLVER_GAMES}".`);
  }
  if (tathamMs(EXPERT, 1) === null) {
    console.log("sgt-mines (Debian's sgt-puzzles) is missing, so no time is compared with it.\n");
  }
  console.log("CPU time a board or a position; ± is a 95% interval.");
  console.table({ ...generation(), ...grades(), ...probabilities(), ...puzzles(), ...play(games) });
  console.log("\nThe hardest inputs known, on 100×100 unless named. Target: about 1 s and 64 MB.");
  console.table(worstCases());
}

const oneCase = process.argv[2];
if (oneCase) runOneCase(oneCase);
else runAll();
