import { Grid } from "../solver/grid";
import { isNumber } from "./visible";

/** Up, left, right and down, among the eight directions. */
const SIDES = [1, 3, 4, 6];

/**
 * The 3BV solved so far, as far as the player can tell: the openings, and the numbers beside none.
 * A number counts until the opening beside it is found. Once all is open, it is the board's 3BV.
 */
export function threeBVInSight(board: readonly string[], spread: number): number {
  const grid = Grid.of(board.length, board[0]!.length);
  const steps = grid.around.filter((_, direction) => spread === 8 || SIDES.includes(direction));
  const waiting = new Map<number, string>();
  board.forEach((symbols, row) => {
    for (let column = 0; column < symbols.length; column++) {
      if (isNumber(symbols[column]!)) waiting.set(grid.cellAt(row, column), symbols[column]!);
    }
  });
  let openings = 0;
  for (const [start, symbol] of waiting) {
    if (symbol !== "0") continue;
    openings++;
    waiting.delete(start);
    const zeros = [start];
    for (const zero of zeros) {
      for (const step of steps) {
        if (waiting.get(zero + step) === "0") zeros.push(zero + step);
        waiting.delete(zero + step);
      }
    }
  }
  return openings + waiting.size;
}
