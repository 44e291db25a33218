import { provided, type Result } from "../../result";
import { wholeNumber } from "../../whole-number";
import type { Cell } from "./cell";

export interface Sides {
  readonly height: number;
  readonly width: number;
}

export const LONGEST_SIDE = 100;

const countTo = (length: number) => Array.from({ length }, (_unused, index) => index);

export class Size {
  readonly #height: number;
  readonly #width: number;

  private constructor(height: number, width: number) {
    this.#height = height;
    this.#width = width;
  }

  static of({ height, width }: Sides): Result<Size> {
    const side = [1, LONGEST_SIDE] as const;
    const checks = [wholeNumber("height", height, side), wholeNumber("width", width, side)];
    return provided(checks, () => new Size(height, width));
  }

  /** Refuses a cell that is off the board, and names the range. */
  admit({ row, column }: Cell): Result<Cell> {
    const checks = [
      wholeNumber("row", row, [0, this.#height - 1]),
      wholeNumber("column", column, [0, this.#width - 1]),
    ];
    return provided(checks, () => ({ row, column }));
  }

  contains({ row, column }: Cell): boolean {
    return row >= 0 && row < this.#height && column >= 0 && column < this.#width;
  }

  cells(): Cell[] {
    const columns = countTo(this.#width);
    return countTo(this.#height).flatMap((row) => columns.map((column) => ({ row, column })));
  }

  cellCount(): number {
    return this.#height * this.#width;
  }

  filledWith(glyph: "." | "C"): string[] {
    return countTo(this.#height).map(() => glyph.repeat(this.#width));
  }
}
