export type OpenFace = "0" | "1" | "2" | "3" | "4" | "5" | "6" | "7" | "8" | "X";

/** What a block holds: a mine, or the number of mines around it. */
export class Content {
  static readonly MINE = new Content("X");

  readonly #face: OpenFace;

  private constructor(face: OpenFace) {
    this.#face = face;
  }

  static counting(mines: readonly unknown[]): Content {
    return new Content(String(mines.length) as OpenFace);
  }

  isMine(): boolean {
    return this.equals(Content.MINE);
  }

  isZero(): boolean {
    return this.#face === "0";
  }

  equals(other: Content): boolean {
    return this.#face === other.#face;
  }

  face(): OpenFace {
    return this.#face;
  }
}
