import { andThen, mapped, type Outcome } from "../../outcome";
import type { Action } from "../actions/action";
import type { Dice } from "../actions/roll";
import type { Character, CharacterSnapshot } from "../character/character";
import type { Impact } from "../character/damage";
import { Decided } from "./decided";
import { Fighters, type Pair } from "./fighters";
import { Ongoing } from "./ongoing";
import type { Progress, ProgressSnapshot } from "./progress";
import { type Seat, type Stamp, Turn } from "./turn";

export interface TurnsSnapshot {
  readonly fighters: Pair<CharacterSnapshot>;
  readonly progress: ProgressSnapshot;
}

export type Effect = Impact & { readonly roll: number };

function restoreProgress(snapshot: ProgressSnapshot): Progress {
  if (snapshot.status === "over") return new Decided(snapshot.turn, snapshot.winner);
  return new Ongoing(Turn.of({ turn: snapshot.turn, fighter: snapshot.toAct }), snapshot.turns);
}

/** Runs the turns. It knows actions only by their interface, so a new skill changes nothing here. */
export class Turns {
  readonly #fighters: Fighters;
  #progress: Progress;

  constructor(fighters: Fighters, progress: Progress) {
    this.#fighters = fighters;
    this.#progress = progress;
  }

  static restore({ fighters, progress }: TurnsSnapshot): Turns {
    return new Turns(Fighters.restore(fighters), restoreProgress(progress));
  }

  /** Lets the character in this seat do something, if it is their turn. */
  during<Done>(seat: Seat, deed: (actor: Character) => Outcome<Done>): Outcome<Stamp & Done> {
    const [actor] = this.#fighters.seenFrom(seat);
    return andThen(this.#progress.admit(seat), (stamp) =>
      mapped(deed(actor), (done) => ({ ...stamp, ...done })),
    );
  }

  take(seat: Seat, action: Action, dice: Dice): Outcome<Stamp & Effect> {
    return this.during(seat, (actor) =>
      mapped(action.allow(actor), () => this.#perform(seat, action, dice)),
    );
  }

  resign(seat: Seat): Outcome<Stamp> {
    return mapped(this.#progress.afterResignationOf(seat), (decided) => {
      this.#progress = decided;
      const { turn } = decided.toSnapshot();
      return { turn, fighter: seat };
    });
  }

  toSnapshot(): TurnsSnapshot {
    return { fighters: this.#fighters.toSnapshot(), progress: this.#progress.toSnapshot() };
  }

  /** Cooling comes first, so that a skill's own turn does not count toward its wait. */
  #perform(seat: Seat, action: Action, dice: Dice): Effect {
    const [actor, target] = this.#fighters.seenFrom(seat);
    const roll = dice();
    actor.coolDown();
    const impact = action.perform(actor, target, roll);
    this.#progress = this.#progress.afterAction(this.#fighters);
    return { roll: roll.toPips(), ...impact };
  }
}
