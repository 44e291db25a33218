import { Grid } from "../solver/grid";
import { Position, UNDECIDED } from "../solver/position";

/** A board as a player sees it: rows of `0` to `8`, `C`, `F`, `?` and `X`, and the total of mines. */
export interface Visible {
  readonly mines: number;
  readonly board: readonly string[];
}

export const isNumber = (symbol: string): boolean => symbol >= "0" && symbol <= "8";

export function show(position: Position, cell: number, symbol: string): void {
  if (isNumber(symbol)) position.open(cell, Number(symbol));
  else if (symbol === "X" && position.states[cell] === UNDECIDED) position.markMine(cell);
}

/** The open numbers and the mines that were hit: marks are only the player's opinion. */
export function positionOf({ mines, board }: Visible): Position {
  const grid = Grid.of(board.length, board[0]!.length);
  const position = Position.covered(grid, mines);
  board.forEach((symbols, row) => {
    for (let column = 0; column < symbols.length; column++) {
      show(position, grid.cellAt(row, column), symbols[column]!);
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
