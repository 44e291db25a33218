import { type Result, refused } from "../../result";
import type { Seat } from "../seat";
import type { OutcomeSnapshot, Progress } from "./progress";

const OVER = refused("game_over", "The duel is over.");

export class Outcome implements Progress {
  readonly #turn: number;
  readonly #winner: Seat | null;

  constructor(turn: number, winner: Seat | null) {
    this.#turn = turn;
    this.#winner = winner;
  }

  stamp(): Result<never> {
    return OVER;
  }

  stampInTurn(): Result<never> {
    return OVER;
  }

  after(): Progress {
    return this;
  }

  toSnapshot(): OutcomeSnapshot {
    return { status: "over", turn: this.#turn, winner: this.#winner };
  }
}
