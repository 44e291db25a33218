import type { Cell } from "../../../core/contract/types";
import type { Rows } from "../../../core/domain/minesweeper/board/rows";

/** Where work remains: the covered cells, unflagged, that touch an open cell or a flag. */
export function workIn(rows: Rows): Cell[] {
  const isDone = rows.map((text) => Array.from(text, (glyph) => !"C?*".includes(glyph)));
  const isNear = (row: number, column: number) =>
    isDone[row]?.[column - 1] || isDone[row]?.[column] || isDone[row]?.[column + 1];
  const work: Cell[] = [];
  rows.forEach((text, row) => {
    for (const { index: column } of text.matchAll(/[C?]/g)) {
      if (isNear(row - 1, column) || isNear(row, column) || isNear(row + 1, column))
        work.push({ row, column });
    }
  });
  return work;
}
