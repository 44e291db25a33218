// Answers for small positions by trying every layout, to hold the solver against.
import { neighbours, placesIn } from "./boards";

const isNumber = (symbol) => /\d/.test(symbol);

/** Every layout, as rows of cells, that fits the numbers and the mine total. */
export function everyLayout({ mines, board }) {
  const places = placesIn(board);
  const covered = places.filter(([row, column]) => !isNumber(board[row][column]));
  const cells = board.map((row) => [...row].map(() => "."));
  const count = (row, column, symbol) =>
    neighbours(cells, row, column).filter(([r, c]) => cells[r][c] === symbol).length;
  const canFit = ([row, column]) => {
    const need = board[row][column] - count(row, column, "*");
    return !isNumber(board[row][column]) || (need >= 0 && need <= count(row, column, "?"));
  };
  const layouts = [];
  const extend = (index, left) => {
    if (left < 0 || left > covered.length - index) return;
    if (index === covered.length) return void layouts.push(cells.map((row) => row.join("")));
    const [row, column] = covered[index];
    for (const symbol of board[row][column] === "X" ? "*" : ".*") {
      cells[row][column] = symbol;
      if (neighbours(cells, row, column).every(canFit)) extend(index + 1, left - (symbol === "*"));
    }
    cells[row][column] = "?";
  };
  for (const [row, column] of covered) cells[row][column] = "?";
  if (places.every(canFit)) extend(0, mines);
  return layouts;
}

/** Null if no layout fits. */
export function bruteChances(visible) {
  const layouts = everyLayout(visible);
  if (layouts.length === 0) return null;
  return visible.board.map((symbols, row) =>
    [...symbols].map((symbol, column) =>
      isNumber(symbol)
        ? null
        : layouts.filter((layout) => layout[row][column] === "*").length / layouts.length,
    ),
  );
}
