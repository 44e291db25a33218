import { LIMITS } from "../../core/contract/limits";
import type { Analysis, Cell, Move } from "../../core/contract/types";
import type { RemoteGame } from "../api/remote-game";
import { Failure } from "../failure";
import { symbolAt } from "../terminal/cells";

/** Plays a game to its end, and tells how many guesses that took. */
export async function playOut(game: RemoteGame): Promise<number> {
  let guesses = 0;
  while (!game.isOver) {
    const analysis = await game.hint();
    if (!analysis) break;
    const { board, version } = game.state;
    if (analysis.mineProbability) guesses++;
    const moves = nextCells(analysis, game.state.status === "ready").flatMap((cell) =>
      opening(cell, board),
    );
    await game.play(moves.slice(0, LIMITS.batchMoves));
    if (game.state.version === version) throw new Failure("The server's hint changes nothing.");
  }
  return guesses;
}

/** Every safe cell, or else the best guess. Before the first open only that one is protected. */
function nextCells({ probabilities, move }: Analysis, isFirst: boolean): Cell[] {
  const safe = probabilities.flatMap((chances, row) =>
    chances.flatMap((chance, column) => (chance === 0 ? [{ row, column }] : [])),
  );
  if (safe.length > 0 && !isFirst) return safe;
  return move ? [{ row: move.row, column: move.column }] : [];
}

/** In a game that was joined, somebody's flag may be in the way. */
function opening(cell: Cell, board: readonly string[]): Move[] {
  const open: Move = { action: "open", ...cell };
  return symbolAt(board, cell) === "F" ? [{ action: "unmark", ...cell }, open] : [open];
}
