import type { Rows } from "../../../core/domain/minesweeper/board/rows";
import { SETTLED } from "../paint";

/** Rewrites each number that has all of its mines marked and no other neighbour covered. */
export const withSettled = (rows: Rows): Rows =>
  rows.map((text, row) =>
    text.replace(/[1-8]/g, (number, column: number) => {
      const block = [rows[row - 1], text, rows[row + 1]]
        .map((each) => each?.slice(Math.max(0, column - 1), column + 2))
        .join("")
        .replace(/\d/g, "");
      return block.length === +number && !/[^FX]/.test(block) ? SETTLED[+number]! : number;
    }),
  );
