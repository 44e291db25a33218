import type { Instant } from "../../instant";
import { accept, type Outcome } from "../../outcome";
import type { Board } from "../board/board";
import type { Move } from "../moves/move";
import type { Clock } from "./clock";
import { Ended } from "./ended";
import type { Phase, Step } from "./phase";

export class Playing implements Phase {
  readonly #board: Board;

  constructor(board: Board) {
    this.#board = board;
  }

  play(move: Move): Outcome<Step> {
    const changes = this.#board.changesAt(move.applyTo(this.#board));
    return accept({ changes, next: this.#next() });
  }

  wind(clock: Clock, now: Instant): Clock {
    return clock.running(now);
  }

  allowPause(): Outcome<null> {
    return accept(null);
  }

  reveal(): [] {
    return [];
  }

  describe() {
    return { status: "playing", board: this.#board } as const;
  }

  /** The mine comes first: a chord can open one together with the last safe block. */
  #next(): Phase {
    if (this.#board.hasOpenMine()) return new Ended(this.#board, "lost");
    if (this.#board.isCleared()) return new Ended(this.#board, "won");
    return this;
  }
}
