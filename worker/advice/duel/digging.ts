import { type Chance, drawFrom } from "../../domain/chance";
import type { FieldDescription } from "../../domain/duel/ground/field";
import type { Coordinates } from "../../domain/minesweeper/grid/position";
import { mineChances } from "../mine-chances";

/** Picks a cell from what both fighters see. */
export type Digger = (field: FieldDescription, chance: Chance) => Coordinates;

const ROUNDING = 1e-9;

/** The likeliest mine; among equals any, so that the computer does not always start in a corner. */
export const digLikeliest: Digger = ({ board, minesLeft }, chance) => {
  const found = board.join("").split("F").length - 1;
  const cells = mineChances({ mines: minesLeft + found, board }).flatMap((chances, row) =>
    chances.map((likelihood, column) => ({ row, column, likelihood: likelihood ?? -1 })),
  );
  const highest = Math.max(...cells.map(({ likelihood }) => likelihood));
  const likeliest = cells.filter(({ likelihood }) => likelihood > highest - ROUNDING);
  return drawFrom(likeliest, 1, chance)[0]!;
};
