const MAX_SIDE = 100;
const MARGIN = 2;

const lengthOf = (height: number, width: number) =>
  (height + 2 * MARGIN) * (width + MARGIN) + MARGIN;

/** The length of an array that can be indexed by any cell of any grid. */
export const MAX_LENGTH = lengthOf(MAX_SIDE, MAX_SIDE);

export type Step = readonly [rows: number, columns: number];

function stepsWithin(reach: number): Step[] {
  const span = Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach);
  return span
    .flatMap((rows) => span.map((columns): Step => [rows, columns]))
    .filter(([rows, columns]) => rows !== 0 || columns !== 0);
}

/** The eight directions in reading order, so the opposite of `direction` is `7 - direction`. */
export const AROUND = stepsWithin(1);
/** The 24 places from which another number can share a neighbour. */
export const NEARBY = stepsWithin(2);

/**
 * A board's shape. A cell is an index into flat arrays that keep a margin round the board, so a
 * neighbour is one addition away and needs no bounds check.
 */
export class Grid {
  static #latest: Grid | undefined;

  readonly height: number;
  readonly width: number;
  /** Of an array indexed by cell. */
  readonly length: number;
  /** Every cell of the board, in reading order. */
  readonly cells: Int16Array;
  readonly around: Int32Array;
  readonly nearby: Int32Array;
  readonly #stride: number;

  /** Calls mostly repeat one size, so the latest grid is kept. */
  static of(height: number, width: number): Grid {
    const latest = Grid.#latest;
    if (latest?.height === height && latest.width === width) return latest;
    return (Grid.#latest = new Grid(height, width));
  }

  private constructor(height: number, width: number) {
    if (![height, width].every((side) => side >= 1 && side <= MAX_SIDE)) {
      throw new RangeError(`A board's sides are 1 to ${MAX_SIDE}, not ${height} by ${width}.`);
    }
    this.height = height;
    this.width = width;
    this.length = lengthOf(height, width);
    this.#stride = width + MARGIN;
    this.cells = new Int16Array(height * width).map((_, index) =>
      this.cellAt(Math.floor(index / width), index % width),
    );
    const offset = ([rows, columns]: Step) => rows * this.#stride + columns;
    this.around = Int32Array.from(AROUND, offset);
    this.nearby = Int32Array.from(NEARBY, offset);
  }

  cellAt(row: number, column: number): number {
    return (row + MARGIN) * this.#stride + column + MARGIN;
  }

  placeOf(cell: number): [row: number, column: number] {
    return [Math.floor(cell / this.#stride) - MARGIN, (cell % this.#stride) - MARGIN];
  }

  /** In moves of a chess king: 1 for neighbours. */
  distance(one: number, other: number): number {
    const [row, column] = this.placeOf(one);
    const [otherRow, otherColumn] = this.placeOf(other);
    return Math.max(Math.abs(row - otherRow), Math.abs(column - otherColumn));
  }

  /** A value for each cell, a row at a time. */
  rows<Value>(valueOf: (cell: number) => Value): Value[][] {
    const rows: Value[][] = [];
    for (let row = 0; row < this.height; row++) {
      const values: Value[] = [];
      for (let column = 0; column < this.width; column++) {
        values.push(valueOf(this.cellAt(row, column)));
      }
      rows.push(values);
    }
    return rows;
  }
}
