import { ok, type Result, refused } from "../../result";
import type { Fighters } from "../fighter/fighters";
import type { LogEntry, Stamp } from "../log";
import { opponentOf, type Seat } from "../seat";
import { Outcome } from "./outcome";
import type { Progress, TurnSnapshot } from "./progress";

/** One fighter's half of a numbered turn, in a duel of so many. */
export class Turn implements Progress {
  readonly #now: Stamp;
  readonly #last: number;

  constructor({ turn, toAct, turns }: Omit<TurnSnapshot, "status">) {
    this.#now = { turn, fighter: toAct };
    this.#last = turns;
  }

  stamp(seat: Seat): Result<Stamp> {
    return ok({ ...this.#now, fighter: seat });
  }

  stampInTurn(seat: Seat): Result<Stamp> {
    const { fighter } = this.#now;
    if (seat === fighter) return this.stamp(seat);
    return refused("not_your_turn", `Fighter ${fighter} is to act, and you are fighter ${seat}.`);
  }

  after({ action, turn, fighter }: LogEntry, fighters: Fighters): Progress {
    if (action === "dig") return this;
    if (action === "resign") return new Outcome(turn, opponentOf(fighter));
    const next = fighter === 0 ? turn : turn + 1;
    if (fighters.hasOneDown() || next > this.#last) return new Outcome(turn, fighters.healthier());
    return new Turn({ turn: next, toAct: opponentOf(fighter), turns: this.#last });
  }

  toSnapshot(): TurnSnapshot {
    const { turn, fighter: toAct } = this.#now;
    return { status: "playing", turn, toAct, turns: this.#last };
  }
}
