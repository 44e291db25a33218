import { Content } from "../grid/content";
import type { Cover, Face } from "./cover";

export type FinalFace = Face | "*" | "!";

/** One cell of the board: covered, marked or open, and knowing its count. */
export class Block {
  readonly #content: Content;
  readonly #cover: Cover;

  constructor(content: Content, cover: Cover) {
    this.#content = content;
    this.#cover = cover;
  }

  isOpen(): boolean {
    return this.#cover.isOpen();
  }

  isOpenAndSafe(): boolean {
    return this.isOpen() && !this.#content.isMine();
  }

  isZero(): boolean {
    return this.#content.isZero();
  }

  isSatisfiedBy(coversAround: readonly Cover[]): boolean {
    const flags = coversAround.filter((cover) => cover.isFlag());
    return this.isOpen() && this.#content.equals(Content.counting(flags));
  }

  face(): Face {
    return this.#cover.faceOver(this.#content);
  }

  faceAfterWin(): FinalFace {
    return this.#content.isMine() ? "F" : this.face();
  }

  faceAfterLoss(): FinalFace {
    if (this.#content.isMine() && this.#cover.canOpen()) return "*";
    if (!this.#content.isMine() && this.#cover.isFlag()) return "!";
    return this.face();
  }
}
