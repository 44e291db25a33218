// A coin toss that is only possible still halves the worth of the layouts that hold it. A guess
// inside it runs that risk now, and a guess on one of its walls dies mostly in layouts of less worth.
import type { Grid, Step } from "../grid";
import { OUTSIDE, type Position, UNDECIDED } from "../position";
import { chainFrom, imbalanceAt, type Sides } from "./coin-toss";
import type { WhatIf } from "./what-if";

/** A toss that a rough estimate puts below this is not counted. */
const UNLIKELY = 0.004;
const ROUNDING = 1e-9;

/** Each as steps from its first cell, which take turns in the two arrangements. */
const SHAPES: readonly (readonly Step[])[] = [
  [
    [0, 0],
    [0, 1],
  ],
  [
    [0, 0],
    [1, 0],
  ],
  [
    [0, 0],
    [0, 1],
    [1, 1],
    [1, 0],
  ],
];

export interface TossRisks {
  /** Cells that are either safe or part of a toss, so that waiting cannot help. */
  readonly due: number[];
  /** By cell, the logarithm of what surviving it gains on the tosses that it is part of. */
  readonly inside: Float64Array;
  /** The same for all other tosses. */
  readonly beside: Float64Array;
}

export function tossRisks(whatIf: WhatIf, cells: readonly number[]): TossRisks {
  const { position, odds } = whatIf;
  const { chances } = odds;
  const due: number[] = [];
  const inside = new Float64Array(chances.length);
  const beside = new Float64Array(chances.length);
  for (const { mines, clear, walls } of possibleTosses(position, chances, cells)) {
    const members = [...mines, ...clear];
    const isRemote = [...members, ...walls].every(
      (cell) => position.cluesAround(cell).length === 0,
    );
    // Each layout counted here has a mirror image, and a player wins only one of the two.
    let lost = 1;
    if (isRemote) {
      for (const cell of [...mines, ...walls]) lost *= chances[cell]!;
      for (const cell of clear) lost *= 1 - chances[cell]!;
      for (const wall of walls) beside[wall]! += lost / (1 - lost);
    } else {
      const outcome = whatIf.suppose((scratch) => {
        for (const cell of [...mines, ...walls]) scratch.markMine(cell);
        for (const cell of clear) scratch.markSafe(cell);
      });
      if (!outcome) continue;
      lost = outcome.share;
      const given = outcome.odds.chances;
      for (const cell of members) given[cell] = chances[cell]!;
      addShift(beside, cells, chances, given, lost / (1 - lost));
      due.push(...members.filter((cell) => chances[cell]! < lost * (1 + ROUNDING)));
    }
    for (const cell of members) inside[cell]! -= Math.log(1 - lost);
  }
  return { due, inside, beside };
}

function addShift(
  beside: Float64Array,
  cells: readonly number[],
  chances: Float64Array,
  given: Float64Array,
  weight: number,
): void {
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index]!;
    beside[cell]! += (weight * (given[cell]! - chances[cell]!)) / (1 - chances[cell]!);
  }
}

interface Toss {
  /** The cells that hold a mine in one arrangement, and those that do in the other. */
  readonly mines: number[];
  readonly clear: number[];
  /** Undecided cells that could tell the arrangements apart, unless they are mines. */
  readonly walls: number[];
}

interface Shape {
  readonly mines: number[];
  readonly clear: number[];
  readonly witnesses: number[];
}

const shapesByGrid = new WeakMap<Grid, Shape[]>();

function shapesOn(grid: Grid): Shape[] {
  let shapes = shapesByGrid.get(grid);
  if (shapes) return shapes;
  const offsetOf = ([rows, columns]: Step) => grid.cellAt(rows, columns) - grid.cellAt(0, 0);
  shapes = SHAPES.map((steps) =>
    shapeOf(grid, new Map(steps.map((step, index) => [offsetOf(step), index % 2 === 0 ? 1 : -1]))),
  );
  shapesByGrid.set(grid, shapes);
  return shapes;
}

function shapeOf(grid: Grid, sides: Sides): Shape {
  const members = [...sides.keys()];
  const near = new Set(members.flatMap((cell) => [...grid.around].map((step) => cell + step)));
  return {
    mines: members.filter((cell) => sides.get(cell) === 1),
    clear: members.filter((cell) => sides.get(cell) === -1),
    witnesses: [...near].filter((cell) => !sides.has(cell) && imbalanceAt(grid, sides, cell) !== 0),
  };
}

function isLikely(
  { states }: Position,
  chances: Float64Array,
  { mines, clear, witnesses }: Shape,
  origin: number,
): boolean {
  let chance = 2;
  for (let index = 0; index < witnesses.length; index++) {
    const cell = origin + witnesses[index]!;
    if (states[cell] !== OUTSIDE) chance *= chances[cell]!;
    if (chance * chances[origin + mines[0]!]! < UNLIKELY) return false;
  }
  let least = 1;
  for (const offset of [...mines, ...clear]) {
    if (states[origin + offset] !== UNDECIDED) return false;
    least = Math.min(least, chances[origin + offset]!, 1 - chances[origin + offset]!);
  }
  return chance * least >= UNLIKELY;
}

function possibleTosses(
  position: Position,
  chances: Float64Array,
  cells: readonly number[],
): Toss[] {
  const { grid, states } = position;
  const tosses: Toss[] = [];
  const add = ({ mines, clear, witnesses }: Shape, origin: number) => {
    const placed = (offsets: number[]) => offsets.map((offset) => origin + offset);
    tosses.push({
      mines: placed(mines),
      clear: placed(clear),
      walls: placed(witnesses).filter((cell) => states[cell] === UNDECIDED),
    });
  };
  for (const shape of shapesOn(grid)) {
    for (let index = 0; index < cells.length; index++) {
      if (isLikely(position, chances, shape, cells[index]!)) add(shape, cells[index]!);
    }
  }
  const chained = new Set<number>();
  for (const cell of cells) {
    if (Math.abs(chances[cell]! - 0.5) > ROUNDING || chained.has(cell)) continue;
    const sides = chainFrom(position, cell);
    for (const member of sides.keys()) chained.add(member);
    const chain = shapeOf(grid, sides);
    if (chain.mines.length !== chain.clear.length) continue;
    if (
      tosses.some(
        ({ mines, clear }) =>
          2 * mines.length === sides.size && [...mines, ...clear].every((each) => sides.has(each)),
      )
    )
      continue;
    if (isLikely(position, chances, chain, 0)) add(chain, 0);
  }
  return tosses;
}
