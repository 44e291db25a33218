// Turns a lesson into rows of numbers for fit.py.
import { positionOf } from "../../core/analysis/visible";
import { Scene } from "../../core/solver/guess/fitted/cell-features";
import { endsOf } from "../../core/solver/guess/fitted/ends";
import { tossRisks } from "../../core/solver/guess/toss-risks";
import { WhatIf } from "../../core/solver/guess/what-if";
import { UNDECIDED } from "../../core/solver/position";
import { solve } from "../../core/solver/solve";
import { unlimited } from "./table";

/** A row for each cell that was tried, and one for each of its ends. */
export function describe(lesson) {
  const position = positionOf(lesson);
  const odds = solve(position, unlimited());
  const whatIf = new WhatIf(position, odds, unlimited());
  const scene = new Scene(position, odds, tossRisks(whatIf, position.cellsIn(UNDECIDED)));
  const rows = { cells: [], ends: [] };
  for (const [rank, { cell, mines, chance }] of lesson.tries.entries()) {
    const ends = endsOf(whatIf, cell, scene.survey);
    rows.cells.push({
      game: lesson.seed,
      rank,
      chance,
      ends: ends.length,
      ...scene.featuresOf(cell),
    });
    for (const end of ends) {
      rows.ends.push({ share: end.share, happened: Number(end.mines === mines), ...end.features });
    }
  }
  return rows;
}
