import { Layout } from "../grid/layout";
import type { Position } from "../grid/position";
import { Blocks } from "./blocks";
import type { Change } from "./change";
import type { Cover } from "./cover";
import { Spread, type Ways } from "./spread";

export interface BoardSnapshot {
  readonly layout: readonly string[];
  readonly faces: readonly string[];
  readonly spread: Ways;
}

/** Opens and marks blocks, answering with those that changed. Winning and losing are a game's. */
export class Board {
  readonly #blocks: Blocks;
  readonly #spread: Spread;

  private constructor(blocks: Blocks, spread: Spread) {
    this.#blocks = blocks;
    this.#spread = spread;
  }

  static covering(layout: Layout, spread: Spread): Board {
    const faces = layout.toRows().map((row) => "C".repeat(row.length));
    return new Board(new Blocks(layout, faces), spread);
  }

  static restore({ layout, faces, spread }: BoardSnapshot): Board {
    return new Board(new Blocks(Layout.fromRows(layout), faces), Spread.of(spread));
  }

  open(position: Position): Position[] {
    return this.#spread.openFrom([position], this.#blocks);
  }

  chord(position: Position): Position[] {
    if (!this.#blocks.isSatisfied(position)) return [];
    return this.#spread.openFrom(position.neighbours(), this.#blocks);
  }

  mark(position: Position, mark: Cover): Position[] {
    return this.#blocks.mark(position, mark);
  }

  isOpenAt(position: Position): boolean {
    const cover = this.#blocks.coverAt(position);
    return cover.isOpen();
  }

  canOpen(position: Position): boolean {
    return this.#blocks.canOpen(position);
  }

  hasOpenMine(): boolean {
    return this.#blocks.hasOpenMine();
  }

  isCleared(): boolean {
    return this.#blocks.areCleared();
  }

  changesAt(positions: readonly Position[]): Change[] {
    return positions.map((position) => this.#blocks.changeAt(position));
  }

  toSnapshot(): BoardSnapshot {
    return { ...this.#blocks.toSnapshot(), spread: this.#spread.toWays() };
  }
}
