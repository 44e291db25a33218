import type { Content, OpenFace } from "../grid/content";

export type CoveredFace = "C" | "F" | "?";
export type Face = CoveredFace | OpenFace;

/** What lies over a block. There are only these four, so they compare by identity. */
export class Cover {
  static readonly PLAIN = new Cover("C");
  static readonly FLAG = new Cover("F");
  static readonly QUESTION = new Cover("?");
  static readonly NONE = new Cover(null);
  static readonly #COVERING = [Cover.PLAIN, Cover.FLAG, Cover.QUESTION];

  readonly #face: CoveredFace | null;

  private constructor(face: CoveredFace | null) {
    this.#face = face;
  }

  static showing(face: Face | undefined): Cover {
    return Cover.#COVERING.find((cover) => cover.#face === face) ?? Cover.NONE;
  }

  isOpen(): boolean {
    return this === Cover.NONE;
  }

  isFlag(): boolean {
    return this === Cover.FLAG;
  }

  canOpen(): boolean {
    return !this.isOpen() && !this.isFlag();
  }

  canBecome(mark: Cover): boolean {
    return !this.isOpen() && this !== mark;
  }

  faceOver(content: Content): Face {
    return this.#face ?? content.face();
  }
}
