import { trusted } from "../../outcome";
import type { Position } from "./position";
import { Size } from "./size";

/** One character a cell, kept as rows of text so that restoring a stored board is only a copy. */
export class Grid<Glyph extends string> {
  readonly #rows: string[];

  constructor(rows: readonly string[]) {
    this.#rows = [...rows];
  }

  static filled<Glyph extends string>(size: Size, glyph: Glyph): Grid<Glyph> {
    const { height, width } = size.toSides();
    return new Grid(Array.from({ length: height }, () => glyph.repeat(width)));
  }

  at(position: Position): Glyph | undefined {
    const { row, column } = position.toCoordinates();
    const text = this.#rows[row];
    return text?.[column] as Glyph | undefined;
  }

  put(position: Position, glyph: Glyph): void {
    const { row, column } = position.toCoordinates();
    const text = this.#rows[row] ?? "";
    this.#rows[row] = text.slice(0, column) + glyph + text.slice(column + 1);
  }

  includes(glyph: Glyph): boolean {
    return this.#rows.some((text) => text.includes(glyph));
  }

  count(glyph: Glyph): number {
    const text = this.#rows.join("");
    let count = 0;
    for (let found = text.indexOf(glyph); found >= 0; found = text.indexOf(glyph, found + 1))
      count++;
    return count;
  }

  size(): Size {
    const [firstRow = ""] = this.#rows;
    return trusted(Size.of({ height: this.#rows.length, width: firstRow.length }));
  }

  toRows(): string[] {
    return [...this.#rows];
  }
}
