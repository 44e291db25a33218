import { accept, type Outcome, refuse } from "../../outcome";
import { Decided } from "./decided";
import type { Fighters } from "./fighters";
import type { Progress, ProgressSnapshot } from "./progress";
import { opponentOf, type Seat, type Stamp, type Turn } from "./turn";

export class Ongoing implements Progress {
  readonly #current: Turn;
  readonly #turns: number;

  constructor(current: Turn, turns: number) {
    this.#current = current;
    this.#turns = turns;
  }

  admit(seat: Seat): Outcome<Stamp> {
    if (this.#current.belongsTo(seat)) return accept(this.#current.toStamp());
    return refuse(
      "not_your_turn",
      `Fighter ${opponentOf(seat)} is to act, and you are fighter ${seat}.`,
    );
  }

  afterAction(fighters: Fighters): Progress {
    const next = this.#current.next();
    const { turn } = next.toStamp();
    if (fighters.hasOneDown() || turn > this.#turns) return this.#wonBy(fighters.healthier());
    return new Ongoing(next, this.#turns);
  }

  afterResignationOf(seat: Seat): Outcome<Progress> {
    return accept(this.#wonBy(opponentOf(seat)));
  }

  toSnapshot(): ProgressSnapshot {
    const { turn, fighter: toAct } = this.#current.toStamp();
    return { status: "playing", turn, toAct, turns: this.#turns };
  }

  #wonBy(winner: Seat | null): Progress {
    const { turn } = this.#current.toStamp();
    return new Decided(turn, winner);
  }
}
