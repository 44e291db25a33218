import { type Outcome, provided } from "../../outcome";
import { wholeNumber } from "../../whole-number";
import { type Coordinates, Position } from "./position";

export interface Sides {
  readonly height: number;
  readonly width: number;
}

const SIDE = [1, 100] as const;

const countTo = (length: number) => Array.from({ length }, (_unused, index) => index);

export class Size {
  readonly #height: number;
  readonly #width: number;

  private constructor(height: number, width: number) {
    this.#height = height;
    this.#width = width;
  }

  static of({ height, width }: Sides): Outcome<Size> {
    const checks = [wholeNumber("height", height, SIDE), wholeNumber("width", width, SIDE)];
    return provided(checks, () => new Size(height, width));
  }

  positionAt({ row, column }: Coordinates): Outcome<Position> {
    const checks = [
      wholeNumber("row", row, [0, this.#height - 1]),
      wholeNumber("column", column, [0, this.#width - 1]),
    ];
    return provided(checks, () => Position.at({ row, column }));
  }

  contains(position: Position): boolean {
    const { row, column } = position.toCoordinates();
    return row >= 0 && row < this.#height && column >= 0 && column < this.#width;
  }

  positions(): Position[] {
    const columns = countTo(this.#width);
    const rowAt = (row: number) => columns.map((column) => Position.at({ row, column }));
    return countTo(this.#height).flatMap(rowAt);
  }

  cellCount(): number {
    return this.#height * this.#width;
  }

  toSides(): Sides {
    return { height: this.#height, width: this.#width };
  }
}
