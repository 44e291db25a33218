import type { Layout } from "../grid/layout";
import type { Position } from "../grid/position";
import { Block } from "./block";
import { type Change, changeAt } from "./change";
import { Cover } from "./cover";
import { Surface } from "./surface";

/** The blocks of a board, each put together when it is asked for. */
export class Blocks {
  readonly #layout: Layout;
  readonly #surface: Surface;

  constructor(layout: Layout, faces: readonly string[]) {
    this.#layout = layout;
    this.#surface = new Surface(faces, layout);
  }

  at(position: Position): Block {
    return new Block(this.#layout.contentAt(position), this.#surface.coverAt(position));
  }

  /** Opens those of the positions that can be opened, and answers with them. */
  open(positions: readonly Position[]): Position[] {
    const opening = positions.filter((position) => this.canOpen(position));
    for (const position of opening) this.#cover(position, Cover.NONE);
    return opening;
  }

  mark(position: Position, mark: Cover): Position[] {
    const cover = this.#surface.coverAt(position);
    if (!cover.canBecome(mark)) return [];
    this.#cover(position, mark);
    return [position];
  }

  changeAt(position: Position): Change {
    const block = this.at(position);
    return changeAt(position, block.face());
  }

  coverAt(position: Position): Cover {
    return this.#surface.coverAt(position);
  }

  canOpen(position: Position): boolean {
    const cover = this.#surface.coverAt(position);
    return cover.canOpen();
  }

  isSatisfied(position: Position): boolean {
    const block = this.at(position);
    return block.isSatisfiedBy(position.neighbours().map((near) => this.#surface.coverAt(near)));
  }

  hasOpenMine(): boolean {
    return this.#surface.showsMine();
  }

  areCleared(): boolean {
    return this.#surface.showsEverySafeBlock();
  }

  toSnapshot(): { layout: string[]; faces: string[] } {
    return { layout: this.#layout.toRows(), faces: this.#surface.toRows() };
  }

  #cover(position: Position, cover: Cover): void {
    this.#surface.show(position, new Block(this.#layout.contentAt(position), cover));
  }
}
