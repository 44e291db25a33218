import { type Cell, neighboursOf, sidesOf } from "./cell";
import type { Layout } from "./layout";
import { type Change, changeAt } from "./rows";
import { LONGEST_SIDE } from "./size";

/** Takes a cell to be opened, or declines it. */
export type Claim = (cell: Cell) => boolean;

/** Claims each cell that passes the test, the first time that it is asked for. */
export function onlyOnce(passes: (cell: Cell) => boolean): Claim {
  const claimed = new Set<number>();
  return (cell) => {
    const before = claimed.size;
    if (passes(cell)) claimed.add(cell.row * LONGEST_SIDE + cell.column);
    return claimed.size > before;
  };
}

/** How an opened zero opens what is around it. */
export class Spread {
  static readonly WAYS = { 4: new Spread(sidesOf), 8: new Spread(neighboursOf) };

  readonly #reach: (zero: Cell) => Cell[];

  private constructor(reach: (zero: Cell) => Cell[]) {
    this.#reach = reach;
  }

  /** The list of opened cells is also the work list, so a large board needs no deep stack. */
  openFrom(starts: readonly Cell[], layout: Layout, claim: Claim): Change[] {
    const open = (cells: readonly Cell[]) =>
      cells.filter(claim).map((cell) => changeAt(cell, layout.faceAt(cell)));
    const opened = open(starts);
    for (const [row, column, face] of opened)
      opened.push(...open(face === "0" ? this.#reach({ row, column }) : []));
    return opened;
  }
}
