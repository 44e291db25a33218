// Ranks close guesses by where they lead. An end's worth is fitted to played games: see docs/solver.md.
import { bestFirst } from "../lookahead";
import type { TossRisks } from "../toss-risks";
import type { WhatIf } from "../what-if";
import { Scene } from "./cell-features";
import { endsOf } from "./ends";
import { emptySums, outputOf, withFeatures } from "./network";

/** The cells, best first. They keep their order if the budget does not reach them all. */
export function rankByEvaluation(
  whatIf: WhatIf,
  cells: readonly number[],
  risks: TossRisks,
): readonly number[] {
  const scene = new Scene(whatIf.position, whatIf.odds, risks);
  const scored = cells.map((cell) => {
    const sums = withFeatures(emptySums(), scene.featuresOf(cell));
    const worths = endsOf(whatIf, cell, scene.survey).map(
      ({ share, features }) => share * Math.exp(outputOf(withFeatures(sums, features))),
    );
    return { cell, score: worths.reduce((sum, worth) => sum + worth, 0) };
  });
  return whatIf.budget.isSpent ? cells : bestFirst(scored);
}
