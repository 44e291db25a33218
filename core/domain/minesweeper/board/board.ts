import type { Cell } from "./cell";
import { canOpen, COVERED, type Ending, FINAL_FACES } from "./face";
import { Faces } from "./faces";
import { Layout } from "./layout";
import { intentOf, type Move } from "./move";
import type { Change, Rows } from "./rows";
import { onlyOnce, type Spread } from "./spread";

export interface BoardSnapshot {
  readonly layout: Rows;
  readonly faces: Rows;
}

/** The mines, and the faces over them. It tells what a move would change; a game judges that. */
export class Board {
  readonly #layout: Layout;
  readonly #faces: Faces;

  private constructor(layout: Layout, faces: Faces) {
    this.#layout = layout;
    this.#faces = faces;
  }

  static covering(layout: Layout): Board {
    const rows = layout.toSnapshot().map((row) => COVERED.repeat(row.length));
    return new Board(layout, new Faces(rows));
  }

  static restore({ layout, faces }: BoardSnapshot): Board {
    return new Board(Layout.restore(layout), new Faces(faces));
  }

  changesBy(move: Move, spread: Spread): Change[] {
    const { marks, opens } = intentOf(move, this.#faces);
    const claim = onlyOnce((cell) => canOpen(this.faceAt(cell)));
    return [...marks, ...spread.openFrom(opens, this.#layout, claim)];
  }

  /** The cells that look different once a game has ended so. */
  revealing(ending: Ending): Change[] {
    const finalFace = FINAL_FACES[ending];
    return this.#faces.redrawing((cell) =>
      finalFace(this.faceAt(cell), this.#layout.hasMineAt(cell)),
    );
  }

  after(changes: readonly Change[]): Board {
    return new Board(this.#layout, this.#faces.after(changes));
  }

  /** The same marks over other mines, since a board can be marked before its mines are laid. */
  over(layout: Layout): Board {
    return new Board(layout, this.#faces);
  }

  faceAt(cell: Cell): string {
    return this.#faces.at(cell);
  }

  toSnapshot(): BoardSnapshot {
    return { layout: this.#layout.toSnapshot(), faces: this.#faces.toSnapshot() };
  }
}
