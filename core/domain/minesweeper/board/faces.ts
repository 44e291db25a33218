import { type Cell, neighboursOf } from "./cell";
import { canMark, canOpen, type Mark, standsForMine } from "./face";
import { cellsOf, type Change, changeAt, glyphAt, painted, type Rows } from "./rows";

/** What the player sees, and the rules that need no more than that. */
export class Faces {
  readonly #rows: Rows;

  constructor(rows: Rows) {
    this.#rows = rows;
  }

  at(cell: Cell): string {
    return glyphAt(this.#rows, cell);
  }

  openableAmong(cells: readonly Cell[]): Cell[] {
    return cells.filter((cell) => canOpen(this.at(cell)));
  }

  /** What a chord opens: nothing, unless the number has exactly its mines marked or found. */
  chordedAt(cell: Cell): Cell[] {
    const around = neighboursOf(cell);
    const mines = around.filter((near) => standsForMine(this.at(near)));
    return this.at(cell) === String(mines.length) ? this.openableAmong(around) : [];
  }

  marking(cell: Cell, mark: Mark): Change[] {
    const face = this.at(cell);
    return canMark(face) && face !== mark ? [changeAt(cell, mark)] : [];
  }

  /** The changes that would make every cell show what is asked for. */
  redrawing(faceFor: (cell: Cell) => string): Change[] {
    const asked = cellsOf(this.#rows).map((cell) => changeAt(cell, faceFor(cell)));
    return asked.filter(([row, column, face]) => face !== this.at({ row, column }));
  }

  after(changes: readonly Change[]): Faces {
    return new Faces(painted(this.#rows, changes));
  }

  toSnapshot(): Rows {
    return this.#rows;
  }
}
