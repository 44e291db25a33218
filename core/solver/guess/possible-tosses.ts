// Places where a coin toss may yet form: a pair, a square or a chain, whose witnesses may all be mines.
import type { Grid, Step } from "../grid";
import { ROUNDING } from "../odds/chance";
import { OUTSIDE, type Position, UNDECIDED } from "../position";
import { chainFrom, imbalanceAt, type Sides } from "./coin-toss";

/** A toss that a rough estimate puts below this is not counted. */
const UNLIKELY = 0.004;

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

/** Two arrangements. Its cells are offsets from an origin. */
interface Shape {
  /** The cells that hold a mine in one arrangement, and those that do in the other. */
  readonly mines: number[];
  readonly clear: number[];
  /** The cells that could tell the arrangements apart, unless they are mines. */
  readonly witnesses: number[];
}

/** A shape on the board, with only the witnesses that are undecided. */
export type Toss = Shape;

export function possibleTosses(
  position: Position,
  chances: Float64Array,
  cells: readonly number[],
): Toss[] {
  const { grid, states } = position;
  const tosses = new Map<string, Toss>();
  const consider = (shape: Shape, origin: number) => {
    if (!isLikely(position, chances, shape, origin)) return;
    const placed = (offsets: number[]) => offsets.map((offset) => origin + offset);
    const [mines, clear] = [placed(shape.mines), placed(shape.clear)];
    const witnesses = placed(shape.witnesses).filter((cell) => states[cell] === UNDECIDED);
    // A chain may be a pair or a square as well.
    const name = [...mines, ...clear].toSorted((one, other) => one - other).join();
    if (!tosses.has(name)) tosses.set(name, { mines, clear, witnesses });
  };
  for (const shape of shapesOn(grid)) {
    for (let index = 0; index < cells.length; index++) consider(shape, cells[index]!);
  }
  const chained = new Set<number>();
  for (const cell of cells) {
    if (Math.abs(chances[cell]! - 0.5) > ROUNDING || chained.has(cell)) continue;
    const sides = chainFrom(position, cell);
    for (const member of sides.keys()) chained.add(member);
    const chain = shapeOf(grid, sides);
    if (chain.mines.length === chain.clear.length) consider(chain, 0);
  }
  return [...tosses.values()];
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
