import type { Cell } from "../../../core/contract/types";
import type { Rows } from "../../../core/domain/minesweeper/board/rows";

/** The mine that went off. Of several, one that is in sight, or else the last. */
export function hitIn(rows: Rows, isInSight: (cell: Cell) => boolean): Cell | undefined {
  const hits = rows.flatMap((text, row) =>
    [...text.matchAll(/X/g)].map(({ index: column }) => ({ row, column })),
  );
  return hits.find(isInSight) ?? hits.at(-1);
}
