// What the fitted evaluation is told of a position that a guess may lead to.
import type { Survey } from "./survey";

export type EndFeatures = ReturnType<typeof endFeatures>;

interface Line {
  readonly start: Survey;
  readonly end: Survey;
  /** The chance of getting to the end. */
  readonly share: number;
  /** Safe cells that were opened on the way. */
  readonly depth: number;
  /** Safe cells at the end that may tell something. */
  readonly telling: readonly number[];
  /** The two-move score of the best guess at the end, or 0 if none was scored. */
  readonly nextScore: number;
}

export function endFeatures({ start, end, share, depth, telling, nextScore }: Line) {
  const { position } = end;
  const isStuck = Number(telling.length === 0 && !position.isSettled);
  let [noBlank, fresh, sharpness, mostFresh] = [1, 0, 0, 0];
  for (const cell of telling) {
    const prospect = end.prospectOf(cell);
    noBlank *= 1 - prospect.blank - prospect.full;
    fresh += prospect.fresh;
    mostFresh = Math.max(mostFresh, prospect.fresh);
    sharpness += Math.exp(-2 * prospect.variance);
  }
  const next = end.safest.map((cell) => end.prospectOf(cell));
  const minesFound = start.position.minesLeft - position.minesLeft;
  return {
    isStuck,
    isOneSafe: Number(telling.length === 1),
    telling: Math.log1p(telling.length),
    cleared: Math.log(start.position.undecided - position.undecided - minesFound),
    minesFound: Math.log1p(minesFound),
    depth,
    noBlank,
    freshBySafe: Math.log1p(fresh),
    mostFresh,
    sharpness: Math.log1p(sharpness),
    nextRisk: end.riskAt(0),
    nextSecondRisk: end.riskAt(1),
    stuckRisk: isStuck * end.riskAt(0),
    stuckSecondRisk: isStuck * end.riskAt(1),
    stuckThirdRisk: isStuck * end.riskAt(2),
    nextBlank: next[0]?.blank ?? 0,
    nextFresh: next[0]?.fresh ?? 0,
    nextVariance: next[0]?.variance ?? 0,
    secondBlank: next[1]?.blank ?? 0,
    densityChange: end.interiorChance && end.interiorChance - start.interiorChance,
    frontierChange: end.frontier - start.frontier,
    doubtChange: end.doubt - start.doubt,
    cluesChange: end.clues - start.clues,
    pairsChange: end.pairs - start.pairs,
    surprise: -Math.log(share),
    hasNextScore: Number(nextScore > 0),
    nextScore: nextScore && Math.log(nextScore / (1 - end.riskAt(0))),
    fewLayouts: 1 / (3 + end.logLayouts),
  };
}
