import { drawFrom, type Random } from "../../random";
import { andThen, mapped, ok, refused, type Result } from "../../result";
import { wholeNumber } from "../../whole-number";
import { type Cell, isSameCell } from "../board/cell";
import { Layout } from "../board/layout";
import type { Rows } from "../board/rows";
import { type Sides, Size } from "../board/size";

export interface Dimensions extends Sides {
  readonly mines: number;
}

const TOO_SMALL = "height 1 and width 1 leave no room for a mine and a safe cell.";
const MISFIT = "layout must be rows of * and . with the game's height, width and mines.";

const outlineOf = (rows: Rows) => rows.map((row) => row.replaceAll("*", ".")).join("\n");

/** A size and a number of mines that make a playable board. */
export class Blueprint {
  readonly #size: Size;
  readonly #mines: number;

  private constructor(size: Size, mines: number) {
    this.#size = size;
    this.#mines = mines;
  }

  static of(dimensions: Dimensions): Result<Blueprint> {
    return andThen(Size.of(dimensions), (size) => {
      if (size.cellCount() === 1) return refused("invalid_request", TOO_SMALL);
      const mines = wholeNumber("mines", dimensions.mines, [1, size.cellCount() - 1]);
      return mapped(mines, (count) => new Blueprint(size, count));
    });
  }

  /** Takes rows from outside as a layout, if they are one of this size with these mines. */
  admit(rows: Rows): Result<Layout> {
    const [layout, blank] = [Layout.restore(rows), this.#size.filledWith(".")];
    const hasSize = rows.length === blank.length && outlineOf(rows) === outlineOf(blank);
    const fits = hasSize && layout.mineCount() === this.#mines;
    return fits ? ok(layout) : refused("invalid_request", MISFIT);
  }

  canKeepClear(cells: readonly Cell[]): boolean {
    const onBoard = cells.filter((cell) => this.#size.contains(cell));
    return this.#mines + onBoard.length <= this.#size.cellCount();
  }

  scatter(random: Random, keptClear: readonly Cell[]): Layout {
    const isAllowed = (cell: Cell) => !keptClear.some((clear) => isSameCell(clear, cell));
    const allowed = this.#size.cells().filter(isAllowed);
    return Layout.withMines(this.#size, drawFrom(allowed, this.#mines, random));
  }

  blank(): Layout {
    return Layout.withMines(this.#size, []);
  }
}
