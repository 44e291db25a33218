import { type Outcome, refuse } from "../../outcome";
import type { Progress, ProgressSnapshot } from "./progress";
import type { Seat } from "./turn";

const OVER = refuse("game_over", "The duel is over.");

export class Decided implements Progress {
  readonly #turn: number;
  readonly #winner: Seat | null;

  constructor(turn: number, winner: Seat | null) {
    this.#turn = turn;
    this.#winner = winner;
  }

  admit(): Outcome<never> {
    return OVER;
  }

  afterAction(): Progress {
    return this;
  }

  afterResignationOf(): Outcome<never> {
    return OVER;
  }

  toSnapshot(): ProgressSnapshot {
    return { status: "over", turn: this.#turn, winner: this.#winner };
  }
}
