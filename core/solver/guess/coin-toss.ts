// A coin toss is a choice between two arrangements that no cell outside them can ever tell apart.
// Its risk must be run some time, and running it first shows a number that may spare another guess.
import type { Grid } from "../grid";
import { SIZE_OF } from "../masks";
import { MINE, OUTSIDE, type Position } from "../position";

/** For each cell, 1 if the first arrangement has its mine there, and -1 if the second has. */
export type Sides = Map<number, number>;

/** The cells of an unavoidable guess, any of which is as good as another. */
export function coinToss(position: Position): number[] | undefined {
  const chained = new Set<number>();
  for (const clue of position.clues()) {
    if (position.needs[clue] !== 1) continue;
    const cells = position.undecidedAround(clue);
    if (cells.length > 2) {
      const twins = twinsAmong(position, cells);
      if (twins) return twins;
    } else if (!chained.has(cells[0]!)) {
      const sides = chainFrom(position, cells[0]!);
      if (isBlind(position, sides)) return [...sides.keys()];
      for (const cell of sides.keys()) chained.add(cell);
    }
  }
  return undefined;
}

/** Two cells with at most one mine: either both are safe, or it is a toss that is due anyway. */
function twinsAmong(position: Position, cells: readonly number[]): number[] | undefined {
  for (const one of cells) {
    for (const other of cells) {
      if (one < other && witnessesBetween(position, one, other).length === 0) return [one, other];
    }
  }
  return undefined;
}

/** The cells that might tell two others apart: they touch just one, and are not known mines. */
function witnessesBetween(position: Position, one: number, other: number): number[] {
  const { around } = position.grid;
  const witnesses: number[] = [];
  for (let direction = 0; direction < 8; direction++) {
    const step = around[direction]!;
    if (one + step === other || around.includes(one + step - other)) continue;
    // The pair is symmetrical about its middle.
    if (canShow(position, one + step)) witnesses.push(one + step);
    if (canShow(position, other - step)) witnesses.push(other - step);
  }
  return witnesses;
}

/** The cells tied to `start` by numbers with two cells and one mine, which alternate. */
export function chainFrom(position: Position, start: number): Sides {
  const sides: Sides = new Map([[start, 1]]);
  for (const [cell, side] of sides) {
    for (const clue of position.cluesAround(cell)) {
      if (SIZE_OF[position.masks[clue]!] !== 2) continue;
      for (const next of position.undecidedAround(clue)) {
        if (!sides.has(next)) sides.set(next, -side);
      }
    }
  }
  return sides;
}

/** Whether the mine total, and every number outside, is the same for both arrangements. */
export function isBlind(position: Position, sides: Sides): boolean {
  const { around } = position.grid;
  let total = 0;
  for (const side of sides.values()) total += side;
  if (total !== 0) return false;
  for (const cell of sides.keys()) {
    for (const offset of around) {
      const witness = cell + offset;
      if (sides.has(witness) || !canShow(position, witness)) continue;
      if (imbalanceAt(position.grid, sides, witness) !== 0) return false;
    }
  }
  return true;
}

export const canShow = ({ states }: Position, cell: number): boolean =>
  states[cell] !== MINE && states[cell] !== OUTSIDE;

/** How many more mines a cell touches in the first arrangement than in the second. */
export const imbalanceAt = ({ around }: Grid, sides: Sides, witness: number): number =>
  around.reduce((sum, step) => sum + (sides.get(witness + step) ?? 0), 0);
