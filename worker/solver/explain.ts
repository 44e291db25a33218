// Finds the simplest proof of a safe cell, taking the provable mines as known.
import type { Budget } from "./budget";
import { splitFrontier } from "./odds/frontier";
import { computeOdds } from "./odds/odds";
import { sweepForward } from "./odds/sweep";
import { clearTables } from "./odds/tables";
import { OPEN, type Position, SAFE } from "./position";

/** Up to this many numbers are an overlap, which a player can take in at a glance. */
const FEW = 3;
/** How many safe cells are searched for a short proof, when none has one of two numbers. */
const CELLS_TRIED = 16;

export interface Proof {
  readonly cell: number;
  readonly reason: "single" | "overlap" | "enumeration" | "mine_count";
  readonly clues: readonly number[];
}

/** `known` has the numbers and the provable mines; the `safe` cells are undecided in it. */
export function explain(known: Position, safe: readonly number[], budget: Budget): Proof {
  for (const cell of safe) {
    const clue = known.cluesAround(cell).find((around) => known.needs[around] === 0);
    if (clue !== undefined) return { cell, reason: "single", clues: [clue] };
  }
  const frontier = safe.filter((cell) => known.cluesAround(cell).length > 0);
  for (const cell of frontier) {
    const clues = provingPair(known, cell);
    if (clues) return { cell, reason: "overlap", clues };
  }

  let shortest: Proof | undefined;
  for (const cell of frontier.slice(0, CELLS_TRIED)) {
    const clues = refutingClues(known, cell, budget, (trial) => numbersClash(trial, budget));
    if (!clues || clues.length >= (shortest?.clues.length ?? Infinity)) continue;
    shortest = { cell, reason: clues.length <= FEW ? "overlap" : "enumeration", clues };
  }
  if (shortest) return shortest;
  // With no steps left to find which numbers matter, all of them are named.
  if (budget.isSpent) return { cell: frontier[0]!, reason: "enumeration", clues: known.clues() };

  const cell = safe[0]!;
  const clues = refutingClues(known, cell, budget, (trial) => !computeOdds(trial, budget));
  return { cell, reason: "mine_count", clues: clues ?? known.clues() };
}

/** A number beside `cell`, and one that forces all of its mines into the cells that they share. */
function provingPair(known: Position, cell: number): number[] | undefined {
  for (const clue of known.cluesAround(cell)) {
    const cells = known.undecidedAround(clue);
    for (const offset of known.grid.nearby) {
      const other = clue + offset;
      if (!known.isClue(other) || known.grid.distance(other, cell) === 1) continue;
      const own = known.undecidedAround(other).filter((each) => !cells.includes(each));
      if (known.needs[other]! - own.length === known.needs[clue]) return [other, clue];
    }
  }
  return undefined;
}

/** Whether the numbers alone, whatever the mine total, admit no layout. */
function numbersClash(position: Position, budget: Budget): boolean {
  return splitFrontier(position, budget).some((part) => {
    clearTables();
    return sweepForward(part, budget) === "impossible";
  });
}

/**
 * Supposes a mine in `cell`, shows ever more of the nearest numbers until that is impossible, then
 * hides each one that it stays impossible without. Within the budget, none that is left is spare.
 */
function refutingClues(
  known: Position,
  cell: number,
  budget: Budget,
  isImpossible: (trial: Position) => boolean,
): number[] | undefined {
  if (budget.isSpent) return undefined;
  const nearest = known
    .clues()
    .map((clue) => ({ clue, distance: known.grid.distance(clue, cell) }))
    .toSorted((one, other) => one.distance - other.distance)
    .map(({ clue }) => clue);
  budget.spend(50 * nearest.length);
  const trial = known.clone();
  trial.markMine(cell);
  for (const clue of nearest) trial.states[clue] = SAFE;

  let shown: number[] = [];
  while (!isImpossible(trial)) {
    if (shown.length === nearest.length || budget.isSpent) return undefined;
    shown = nearest.slice(0, 2 * shown.length + FEW);
    for (const clue of shown) trial.states[clue] = OPEN;
  }
  for (const clue of shown.toReversed()) {
    if (budget.isSpent) break;
    trial.states[clue] = SAFE;
    if (!isImpossible(trial)) trial.states[clue] = OPEN;
  }
  return shown.filter((clue) => trial.states[clue] === OPEN);
}
