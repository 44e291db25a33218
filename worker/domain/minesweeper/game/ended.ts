import type { Instant } from "../../instant";
import { type Outcome, refuse } from "../../outcome";
import type { Board } from "../board/board";
import type { Change } from "../board/change";
import type { Clock } from "./clock";
import type { Phase } from "./phase";
import { type Ending, reveal } from "./reveal";

export class Ended implements Phase {
  readonly #board: Board;
  readonly #ending: Ending;

  constructor(board: Board, ending: Ending) {
    this.#board = board;
    this.#ending = ending;
  }

  play(): Outcome<never> {
    return this.#refusal();
  }

  wind(clock: Clock, now: Instant): Clock {
    return clock.stopped(now);
  }

  allowPause(): Outcome<never> {
    return this.#refusal();
  }

  reveal(): Change[] {
    return reveal(this.#board.toSnapshot(), this.#ending);
  }

  describe() {
    return { status: this.#ending, board: this.#board };
  }

  #refusal(): Outcome<never> {
    return refuse("game_over", `The game is over: it was ${this.#ending}.`);
  }
}
