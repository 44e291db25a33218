import { Grid } from "../solver/grid";
import { Position } from "../solver/position";

/** A board as a player sees it: rows of `0` to `8`, `C`, `F` and `?`, and the total of mines. */
export interface Visible {
  readonly mines: number;
  readonly board: readonly string[];
}

export const isNumber = (symbol: string): boolean => symbol >= "0" && symbol <= "8";

/** The open numbers alone: marks are only the player's opinion. */
export function positionOf({ mines, board }: Visible): Position {
  const grid = Grid.of(board.length, board[0]!.length);
  const position = Position.covered(grid, mines);
  board.forEach((symbols, row) => {
    for (let column = 0; column < symbols.length; column++) {
      const symbol = symbols[column]!;
      if (isNumber(symbol)) position.open(grid.cellAt(row, column), Number(symbol));
    }
  });
  return position;
}

export function flagsOf({ board }: Visible, grid: Grid): Set<number> {
  const flags = new Set<number>();
  board.forEach((symbols, row) => {
    for (let column = 0; column < symbols.length; column++) {
      if (symbols[column] === "F") flags.add(grid.cellAt(row, column));
    }
  });
  return flags;
}
