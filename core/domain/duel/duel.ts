import type { Cell } from "../minesweeper/board/cell";
import { andThen, mapped, type Result, refused } from "../result";
import type { Action, Die } from "./actions";
import type { FighterSnapshot } from "./fighter/fighter";
import { Fighters } from "./fighter/fighters";
import type { Blow, Dig, LogEntry, Resignation } from "./log";
import type { Minefield } from "./minefield";
import { both, type Pair, type Seat } from "./seat";
import type { Terms } from "./terms";
import { Outcome } from "./turns/outcome";
import type { Progress, ProgressSnapshot } from "./turns/progress";
import { Turn } from "./turns/turn";

export interface DuelSnapshot {
  readonly fighters: Pair<FighterSnapshot>;
  readonly progress: ProgressSnapshot;
}

const NO_MINEFIELD = refused("cannot_dig", "This duel has no minefield.");

/** It tells what a deed would put in the log, and changes only by an entry. It holds no secret. */
export class Duel {
  readonly #fighters: Fighters;
  readonly #progress: Progress;

  private constructor(fighters: Fighters, progress: Progress) {
    this.#fighters = fighters;
    this.#progress = progress;
  }

  static start({ seats, turns }: Terms): Duel {
    const fighters = both(seats, ({ health, mana }) => ({ health, mana, defense: 0, waits: {} }));
    return new Duel(Fighters.restore(fighters), new Turn({ turn: 1, toAct: 0, turns }));
  }

  static restore({ fighters, progress: at }: DuelSnapshot): Duel {
    const progress = at.status === "over" ? new Outcome(at.turn, at.winner) : new Turn(at);
    return new Duel(Fighters.restore(fighters), progress);
  }

  act(seat: Seat, action: Action, die: Die): Result<Blow> {
    return andThen(this.#progress.stampInTurn(seat), (stamp) =>
      mapped(this.#fighters.blowBy(seat, action, die), (blow) => ({ ...stamp, ...blow })),
    );
  }

  dig(seat: Seat, cell: Cell, minefield: Minefield | null): Result<Dig> {
    return andThen(this.#progress.stampInTurn(seat), (stamp) =>
      mapped(minefield?.findAt(cell) ?? NO_MINEFIELD, (find) => ({ ...stamp, ...find })),
    );
  }

  resign(seat: Seat): Result<Resignation> {
    return mapped(this.#progress.stamp(seat), (stamp) => ({ ...stamp, action: "resign" }));
  }

  after(entry: LogEntry): Duel {
    const fighters = this.#fighters.after(entry);
    return new Duel(fighters, this.#progress.after(entry, fighters));
  }

  toSnapshot(): DuelSnapshot {
    return { fighters: this.#fighters.toSnapshot(), progress: this.#progress.toSnapshot() };
  }
}
