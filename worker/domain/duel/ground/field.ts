import type { Change } from "../../minesweeper/board/change";
import { Grid } from "../../minesweeper/grid/grid";
import { Blueprint } from "../../minesweeper/laying/blueprint";
import { trusted } from "../../outcome";
import type { MinefieldSnapshot } from "./ground";

export const FIELD = trusted(Blueprint.of({ height: 10, width: 10, mines: 25 }));

/** To a board, a found mine is an open one. To the fighters it is flagged. */
const [OPEN_MINE, FOUND] = ["X", "F"] as const;

export const shownAsFound = ([row, column, face]: Change): Change => [
  row,
  column,
  face === OPEN_MINE ? FOUND : face,
];

export const minesLeftOn = ({ layout, faces }: MinefieldSnapshot): number =>
  new Grid(layout).count("*") - new Grid(faces).count(OPEN_MINE);

export interface FieldDescription {
  readonly board: string[];
  readonly minesLeft: number;
  readonly canDig: boolean;
}

export const describeField = (field: MinefieldSnapshot): FieldDescription => ({
  board: field.faces.map((row) => row.replaceAll(OPEN_MINE, FOUND)),
  minesLeft: minesLeftOn(field),
  canDig: field.canDig,
});
