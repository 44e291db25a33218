/** A place on an endless grid. A Size says whether it is on a board. */
export interface Cell {
  readonly row: number;
  readonly column: number;
}

const STEPS = [-1, 0, 1].flatMap((row) => [-1, 0, 1].map((column) => ({ row, column })));
const TO_NEIGHBOURS = STEPS.filter(({ row, column }) => row !== 0 || column !== 0);
const TO_SIDES = TO_NEIGHBOURS.filter(({ row, column }) => row === 0 || column === 0);

const reachedBy =
  (steps: readonly Cell[]) =>
  ({ row, column }: Cell): Cell[] =>
    steps.map((step) => ({ row: row + step.row, column: column + step.column }));

export const neighboursOf = reachedBy(TO_NEIGHBOURS);
export const sidesOf = reachedBy(TO_SIDES);

export const isSameCell = (one: Cell | null, other: Cell | null): boolean =>
  one?.row === other?.row && one?.column === other?.column;
