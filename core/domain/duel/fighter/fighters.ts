import type { Result } from "../../result";
import type { Action, Die, Rolled } from "../actions";
import type { Impact, LogEntry } from "../log";
import { both, opponentOf, type Pair, type Seat } from "../seat";
import { Fighter, type FighterSnapshot } from "./fighter";

/** The two, face to face. */
export class Fighters {
  readonly #seated: Pair<Fighter>;

  private constructor(seated: Pair<Fighter>) {
    this.#seated = seated;
  }

  static restore(snapshots: Pair<FighterSnapshot>): Fighters {
    return new Fighters(both(snapshots, (snapshot) => Fighter.restore(snapshot)));
  }

  blowBy(seat: Seat, action: Action, die: Die): Result<Rolled & Impact> {
    const [actor, target] = [this.#seated[seat], this.#seated[opponentOf(seat)]];
    return actor.use(action, target, die);
  }

  after(entry: LogEntry): Fighters {
    const changed = (fighter: Fighter, seat: Seat) =>
      seat === entry.fighter ? fighter.afterOwn(entry) : fighter.afterOpponents(entry);
    return new Fighters(both(this.#seated, changed));
  }

  hasOneDown(): boolean {
    return this.#seated.some((fighter) => fighter.isDown());
  }

  healthier(): Seat | null {
    const [first, second] = this.#seated;
    if (first.isHealthierThan(second)) return 0;
    return second.isHealthierThan(first) ? 1 : null;
  }

  toSnapshot(): Pair<FighterSnapshot> {
    return both(this.#seated, (fighter) => fighter.toSnapshot());
  }
}
