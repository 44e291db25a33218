// How the hints of hard games are told: a link at a time, or by their cases. Each is checked too.
import { LEVELS } from "../../core/contract/levels";
import { tellHint } from "../site/told-proofs";
import { randomLayout, seeded } from "../solver/boards";
import { hardLayout, hintsOf, isHard } from "../solver/hinted-games";

const GAMES = Number(process.env.HINTS_GAMES ?? 1000);

const plainLayout = (size, seed) =>
  randomLayout(size, seeded(seed), (row, column) => Math.hypot(row - 4, column - 4) < 2);

function measure(layoutOf, size, games) {
  const lengths = [];
  let byCases = 0;
  let faulty = 0;
  for (let seed = 0; seed < games; seed++) {
    for (const { analysis, bare, flagged } of hintsOf(layoutOf(size, 1000 + seed))) {
      if (!isHard(analysis)) continue;
      for (const visible of [bare, flagged]) {
        const { links, faults } = tellHint(visible, analysis);
        lengths.push(links.length);
        byCases += Number(links.some(({ argument }) => argument.kind === "hard"));
        faulty += Number(faults.length > 0);
      }
    }
  }
  if (faulty > 0 || byCases > 0.05 * lengths.length) process.exitCode = 1;
  lengths.sort((one, other) => one - other);
  return {
    games,
    "hard hints": lengths.length / 2,
    "told in links, %": +(100 * (1 - byCases / lengths.length)).toFixed(2),
    "with a false sentence": faulty,
    "links, median": lengths[lengths.length >> 1],
    "links, most": lengths.at(-1),
  };
}

const third = Math.ceil(GAMES / 3);
console.log("Each hint is told twice: with no flags, and with those of earlier hints.");
console.table({
  "Beginner, hard": measure(hardLayout, LEVELS.beginner, third),
  "Intermediate, hard": measure(hardLayout, LEVELS.intermediate, third),
  "Expert, hard": measure(hardLayout, LEVELS.expert, third),
  "Expert, any board": measure(plainLayout, LEVELS.expert, third),
});
