import type { Budget } from "../budget";
import { MINE, OPEN, type Position, UNDECIDED } from "../position";
import { combine } from "./combine";
import { groups, type Part, splitFrontier } from "./frontier";
import { sweepBack, sweepForward, type SweptPart } from "./sweep";
import { clearTables, weights } from "./tables";

export interface Odds {
  /** The chance of a mine, by cell. A 0 or a 1 is proved, whether or not the rest is exact. */
  readonly chances: Float64Array;
  readonly exact: boolean;
  /** The logarithm of how many layouts fit. */
  readonly logLayouts: number;
}

/** A table is quicker than a branch for each cell. */
const chanceByState = Float64Array.from({ length: OPEN + 1 }, (_, state) => Number(state === MINE));

const groupsIn = (part: Part) => part.endGroup - part.firstGroup;
const cellsIn = (part: Part) =>
  groups.firstCell[part.endGroup]! - groups.firstCell[part.firstGroup]!;

/**
 * The chance of a mine in each cell, or null if no layout fits. The numbers of a part that is too
 * hard are left out: that only admits more layouts, so whatever holds in all of them is still true.
 */
export function computeOdds(
  position: Position,
  budget: Budget,
  chances: Float64Array = new Float64Array(position.grid.length),
): Odds | null {
  const { states } = position;
  const parts = splitFrontier(position, budget).toSorted(
    (one, other) => groupsIn(one) - groupsIn(other),
  );
  const swept: SweptPart[] = [];
  let cells = position.undecided;
  clearTables();
  budget.spend(100 + states.length / 4);
  for (const part of parts) {
    const outcome = sweepForward(part, budget);
    if (outcome === "impossible") return null;
    if (outcome === "too hard") continue;
    swept.push(outcome);
    cells -= cellsIn(part);
  }

  const combined = combine(swept, { cells, mines: position.minesLeft }, budget);
  if (combined === null) return null;
  const { interiorChance, logLayouts } = combined;
  chanceByState[UNDECIDED] = interiorChance;
  for (let cell = 0; cell < states.length; cell++) chances[cell] = chanceByState[states[cell]!]!;
  for (const { part } of swept) sweepBack(part, chances);
  return { chances, exact: swept.length === parts.length, logLayouts };
}

/** Writes 0 or 1 for each cell that the numbers decide whatever the mine total, and neither elsewhere. */
export function proveByNumbers(position: Position, budget: Budget, chances: Float64Array): void {
  chances.fill(0.5);
  for (const part of splitFrontier(position, budget)) {
    clearTables();
    const swept = sweepForward(part, budget);
    if (typeof swept === "string") continue;
    weights.fill(1, swept.origin + swept.fewest, swept.origin + swept.most + 1);
    sweepBack(part, chances);
  }
}

/** Marks every cell that the odds prove. False if they prove nothing new. */
export function markProved(position: Position, { chances }: Odds): boolean {
  const { states, undecided } = position;
  for (let cell = 0; cell < states.length; cell++) {
    if (states[cell] !== UNDECIDED) continue;
    if (chances[cell] === 0) position.markSafe(cell);
    else if (chances[cell] === 1) position.markMine(cell);
  }
  return position.undecided < undecided;
}
