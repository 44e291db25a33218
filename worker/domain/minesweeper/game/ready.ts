import type { Instant } from "../../instant";
import { accept, andThen, type Outcome } from "../../outcome";
import { Board } from "../board/board";
import type { Layout } from "../grid/layout";
import type { Generator } from "../laying/generator";
import type { Move } from "../moves/move";
import type { Clock } from "./clock";
import type { Phase, Step } from "./phase";
import { Playing } from "./playing";

/** Before the first open: the board takes marks, and has no mines yet. */
export class Ready implements Phase {
  readonly #board: Board;
  readonly #generator: Generator;

  constructor(board: Board, generator: Generator) {
    this.#board = board;
    this.#generator = generator;
  }

  play(move: Move): Outcome<Step> {
    const start = move.startOn(this.#board);
    if (start)
      return andThen(this.#generator.generate(start), (layout) => this.#begin(layout, move));
    return accept({ changes: this.#board.changesAt(move.applyTo(this.#board)), next: this });
  }

  wind(clock: Clock, now: Instant): Clock {
    return clock.stopped(now);
  }

  allowPause(): Outcome<null> {
    return accept(null);
  }

  reveal(): [] {
    return [];
  }

  describe() {
    return { status: "ready", board: this.#board } as const;
  }

  #begin(layout: Layout, move: Move): Outcome<Step> {
    const mined = Board.restore({ ...this.#board.toSnapshot(), layout: layout.toRows() });
    return new Playing(mined).play(move);
  }
}
