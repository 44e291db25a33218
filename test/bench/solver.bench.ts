import { EXPERT } from "../solver/bot";
import { generation, grades, probabilities, puzzles } from "./solver/peers";
import { tathamMs } from "./solver/timing";
import { runOneCase, worstCases } from "./solver/worst-cases";

function runAll() {
  if (tathamMs(EXPERT, 1) === null) {
    console.log("sgt-mines (Debian's sgt-puzzles) is missing, so no time is compared with it.\n");
  }
  console.log("CPU time a board or a position; ± is a 95% interval.");
  console.table({ ...generation(), ...grades(), ...probabilities(), ...puzzles() });
  console.log("\nThe hardest inputs known, on 100×100 unless named. Target: about 1 s and 64 MB.");
  console.table(worstCases());
}

const oneCase = process.argv[2];
if (oneCase) runOneCase(oneCase);
else runAll();
