// Who chooses the moves of a live game.
import { LIMITS } from "../../core/contract/limits";
import { trusted } from "../../core/contract/result";
import type { Analysis, Cell, Game, Move } from "../../core/contract/types";
import { positionIn } from "../../core/engine/game/position";
import { analysisOf } from "../../core/requests/analysis";
import type { RemoteGame } from "../api/remote-game";
import { Failure } from "../failure";
import { symbolAt } from "../terminal/cells";

export interface Mind {
  /** Those so far, where they are known. */
  readonly guesses: number | null;
  /** Throws a `Fault` where a program fails. */
  choose(game: RemoteGame): Promise<Move[]>;
  /** Before it takes a place among other people: throws if it cannot play at all. */
  rehearse(board: Pick<Game, "height" | "width" | "mines">): Promise<void>;
  leave(): Promise<void>;
}

/** It asks for hints, so that its games are marked as assisted. A party has none to ask for. */
export class Solver implements Mind {
  guesses = 0;
  #seen = "";

  async choose(game: RemoteGame): Promise<Move[]> {
    const { id, version, partyId, board, status } = game.state;
    if (!partyId && this.#seen === `${id} ${version}`)
      throw new Failure("The server's hint changes nothing.");
    this.#seen = `${id} ${version}`;
    const analysis = partyId ? trusted(analysisOf(positionIn(game.state))) : await game.hint();
    if (!analysis) return [];
    if (analysis.mineProbability) this.guesses++;
    const moves = nextCells(analysis, status === "ready").flatMap((cell) => opening(cell, board));
    return moves.slice(0, LIMITS.batchMoves);
  }

  async rehearse(): Promise<void> {}

  async leave(): Promise<void> {}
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
