// Positions built to be as hard as possible to count, all of them 100×100 and possible.
import { analysePosition } from "../../core/analysis/analysis";
import { Game, placesIn, randomLayout, seeded, viewOf } from "./boards";

const layoutWith = (mines) => randomLayout({ height: 100, width: 100, mines }, seeded(mines));
const isLattice = (row, column) => row % 2 === 1 && column % 2 === 1;
const isInPair = (row, column) => isLattice(row, column) && row % 4 < 2 && column % 6 < 4;

/** Lone numbers on every second row and column, wherever `isKept`; no mine interrupts them. */
function lattice(mines, isKept = (_row, _column) => true) {
  const layout = randomLayout({ height: 100, width: 100, mines }, seeded(mines), isLattice);
  return viewOf(layout, (row, column) => isLattice(row, column) && isKept(row, column));
}

function scattered(mines, percentOpen) {
  const below = seeded(percentOpen);
  return viewOf(layoutWith(mines), () => below(100) < percentOpen);
}

/** Only middling numbers, which prove nothing, so that thousands of cells vie to be the guess. */
function withNoProof({ layout, board }) {
  return viewOf(layout, (row, column) => "34".includes(board[row][column]));
}

/** One cell is walled in, so its proof must first find every mine on the board. */
function lastCell() {
  const isMine = (row, column) =>
    row < 3 ? row < 2 && column < 2 && row + column > 0 : row % 2 === 1 && column % 3 === 1;
  const layout = Array.from({ length: 100 }, (_, row) =>
    Array.from({ length: 100 }, (_cell, column) => (isMine(row, column) ? "*" : ".")).join(""),
  );
  return viewOf(layout, (row, column) => row + column > 0);
}

export const HARD_POSITIONS = {
  "a lattice of lone numbers": () => lattice(3000),
  "lattices of 6×6 numbers": () =>
    lattice(3500, (row, column) => row % 14 < 12 && column % 14 < 12),
  "lattices of 4×4 numbers": () => lattice(3500, (row, column) => row % 10 < 8 && column % 10 < 8),
  "lattices of 2×2 numbers": () => lattice(3500, (row, column) => row % 6 < 4 && column % 6 < 4),
  "pairs of numbers": () => lattice(3500, isInPair),
  "chains of 50 numbers": () => lattice(3500, (row) => row % 4 < 2),
  "bands of 3×50 numbers": () => lattice(3500, (row) => row % 8 < 6),
  "a guess among thousands": () => withNoProof(lattice(3500, (row) => row % 4 < 2)),
  "a checkerboard": () => viewOf(layoutWith(4000), (row, column) => (row + column) % 2 === 0),
  "a count of 1,600 mines": lastCell,
  "scattered numbers": () => scattered(3500, 35),
};

/** A lucky player opens the cells that `isEarly` picks, then any, and last a mine. */
function luckyGame(layout, isEarly, moves = 5000) {
  const game = new Game(layout);
  const safe = placesIn(layout).filter(([row, column]) => layout[row][column] === ".");
  const below = seeded(2);
  for (const [row, column] of safe) if (isEarly(row, column)) game.open(row, column);
  while (game.moves.length < moves - 1) game.open(...safe[below(safe.length)]);
  // A mine that is not proved, so that the last move needs a count too.
  const { probabilities } = analysePosition(game.visible);
  const isInDoubt = ([row, column]) =>
    layout[row][column] === "*" && probabilities[row][column] < 1;
  game.open(...placesIn(layout).find(isInDoubt));
  return { size: game.size, moves: game.moves };
}

export const LONG_GAMES = {
  "a lattice first": () => luckyGame(lattice(3000).layout, isLattice),
  "a lattice alone": () => luckyGame(lattice(3000).layout, isLattice, 2501),
  "pairs first": () => luckyGame(lattice(3000).layout, isInPair),
  "scattered opens": () => luckyGame(layoutWith(3500), () => false),
};
