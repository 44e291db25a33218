import { type Random, drawFrom } from "../../domain/random";
import type { Fight } from "../../contract/types";
import { COVERED, FLAG } from "../../domain/minesweeper/board/face";
import { cellsOf, countIn, glyphAt } from "../../domain/minesweeper/board/rows";
import type { Cell } from "../../domain/minesweeper/board/cell";
import { mineChances } from "../../analysis/mine-chances";

/** Picks a cell from what both fighters see. */
export type Digger = (field: NonNullable<Fight["minefield"]>, random: Random) => Cell;

const ROUNDING = 1e-9;

/** The likeliest mine; among equals any, so that the computer does not always start in a corner. */
export const digLikeliest: Digger = ({ board, minesLeft }, random) => {
  const found = countIn(board, FLAG);
  const cells = mineChances({ mines: minesLeft + found, board }).flatMap((chances, row) =>
    chances.map((likelihood, column) => ({ row, column, likelihood: likelihood ?? -1 })),
  );
  const highest = Math.max(...cells.map(({ likelihood }) => likelihood));
  const likeliest = cells.filter(({ likelihood }) => likelihood > highest - ROUNDING);
  return drawFrom(likeliest, 1, random)[0]!;
};

export const digAtRandom: Digger = ({ board }, random) => {
  const covered = cellsOf(board).filter((cell) => glyphAt(board, cell) === COVERED);
  return drawFrom(covered, 1, random)[0]!;
};

/** Reads the numbers for one dig in two. */
export const digCarelessly: Digger = (field, random) =>
  (random(2) === 0 ? digLikeliest : digAtRandom)(field, random);
