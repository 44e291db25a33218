import type { Board } from "../board/board";
import type { Cover } from "../board/cover";
import type { Position } from "../grid/position";

export interface Move {
  /** Answers with the positions that changed. */
  applyTo(board: Board): Position[];
  /** Where this move would be the first open of a board on which nothing is open, if anywhere. */
  startOn(board: Board): Position | null;
}

export class Open implements Move {
  readonly #position: Position;

  constructor(position: Position) {
    this.#position = position;
  }

  applyTo(board: Board): Position[] {
    return board.open(this.#position);
  }

  startOn(board: Board): Position | null {
    return board.canOpen(this.#position) ? this.#position : null;
  }
}

export class Chord implements Move {
  readonly #position: Position;

  constructor(position: Position) {
    this.#position = position;
  }

  applyTo(board: Board): Position[] {
    return board.chord(this.#position);
  }

  startOn(): null {
    return null;
  }
}

export class Mark implements Move {
  readonly #position: Position;
  readonly #cover: Cover;

  constructor(position: Position, cover: Cover) {
    this.#position = position;
    this.#cover = cover;
  }

  applyTo(board: Board): Position[] {
    return board.mark(this.#position, this.#cover);
  }

  startOn(): null {
    return null;
  }
}
