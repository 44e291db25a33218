export interface Coordinates {
  readonly row: number;
  readonly column: number;
}

const STEPS = [-1, 0, 1].flatMap((row) => [-1, 0, 1].map((column) => ({ row, column })));
const TO_NEIGHBOURS = STEPS.filter(({ row, column }) => row !== 0 || column !== 0);
const TO_SIDES = TO_NEIGHBOURS.filter(({ row, column }) => row === 0 || column === 0);

/** A place on an endless grid. A Size says whether it is on a board. */
export class Position {
  readonly #row: number;
  readonly #column: number;

  private constructor(row: number, column: number) {
    this.#row = row;
    this.#column = column;
  }

  static at({ row, column }: Coordinates): Position {
    return new Position(row, column);
  }

  neighbours(): Position[] {
    return TO_NEIGHBOURS.map((step) => this.#movedBy(step));
  }

  sides(): Position[] {
    return TO_SIDES.map((step) => this.#movedBy(step));
  }

  compareTo(other: Position): number {
    return this.#row - other.#row || this.#column - other.#column;
  }

  equals(other: Position): boolean {
    return this.compareTo(other) === 0;
  }

  toCoordinates(): Coordinates {
    return { row: this.#row, column: this.#column };
  }

  #movedBy({ row, column }: Coordinates): Position {
    return new Position(this.#row + row, this.#column + column);
  }
}
