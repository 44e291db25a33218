import { type Cell, neighboursOf } from "./cell";
import { HIT } from "./face";
import { cellsOf, changeAt, countIn, glyphAt, painted, type Rows } from "./rows";
import type { Size } from "./size";

const [MINE, SAFE] = ["*", "."] as const;

/** Where the mines lie. It never changes. */
export class Layout {
  readonly #rows: Rows;

  private constructor(rows: Rows) {
    this.#rows = rows;
  }

  /** For rows that were checked before. `Blueprint.admit` checks those from outside. */
  static restore(rows: Rows): Layout {
    return new Layout(rows);
  }

  static withMines(size: Size, mines: readonly Cell[]): Layout {
    const laid = mines.map((mine) => changeAt(mine, MINE));
    return new Layout(painted(size.filledWith(SAFE), laid));
  }

  hasMineAt(cell: Cell): boolean {
    return glyphAt(this.#rows, cell) === MINE;
  }

  isSafeAt(cell: Cell): boolean {
    return glyphAt(this.#rows, cell) === SAFE;
  }

  /** What the cell shows once it is open. */
  faceAt(cell: Cell): string {
    if (this.hasMineAt(cell)) return HIT;
    return String(neighboursOf(cell).filter((near) => this.hasMineAt(near)).length);
  }

  safeCells(): Cell[] {
    return cellsOf(this.#rows).filter((cell) => this.isSafeAt(cell));
  }

  zeros(): Cell[] {
    return this.safeCells().filter((cell) => this.faceAt(cell) === "0");
  }

  mineCount(): number {
    return countIn(this.#rows, MINE);
  }

  toSnapshot(): Rows {
    return this.#rows;
  }
}
