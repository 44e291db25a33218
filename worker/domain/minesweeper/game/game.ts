import type { Instant } from "../../instant";
import { mapped, type Outcome } from "../../outcome";
import { Board, type BoardSnapshot } from "../board/board";
import type { Change } from "../board/change";
import type { Spread } from "../board/spread";
import type { Generator } from "../laying/generator";
import type { Move } from "../moves/move";
import type { Score } from "../score/score";
import { Effort, type EffortSnapshot } from "./effort";
import type { Phase, Status } from "./phase";
import { Ready } from "./ready";
import { restorePhase } from "./restore-phase";

export interface GameSnapshot extends EffortSnapshot {
  readonly status: Status;
  readonly board: BoardSnapshot;
}

export class Game {
  #phase: Phase;
  readonly #effort: Effort;

  private constructor(phase: Phase, effort: Effort) {
    this.#phase = phase;
    this.#effort = effort;
  }

  static start(generator: Generator, spread: Spread): Game {
    return new Game(new Ready(generator.blankBoard(spread), generator), Effort.none());
  }

  static restore(snapshot: GameSnapshot, generator: Generator): Game {
    const phase = restorePhase(snapshot.status, Board.restore(snapshot.board), generator);
    return new Game(phase, Effort.restore(snapshot));
  }

  play(move: Move, now: Instant): Outcome<Change[]> {
    return mapped(this.#phase.play(move), ({ changes, next }) => {
      this.#phase = next;
      if (changes.length > 0) this.#effort.click(next, now);
      return changes;
    });
  }

  pause(now: Instant): Outcome<void> {
    return mapped(this.#phase.allowPause(), () => this.#effort.pause(now));
  }

  resume(now: Instant): Outcome<void> {
    return mapped(this.#phase.allowPause(), () => this.#effort.resume(this.#phase, now));
  }

  reveal(): Change[] {
    return this.#phase.reveal();
  }

  score(now: Instant): Score {
    const { board } = this.#phase.describe();
    return this.#effort.scoreOn(board, now);
  }

  toSnapshot(): GameSnapshot {
    const { status, board } = this.#phase.describe();
    return { status, board: board.toSnapshot(), ...this.#effort.toSnapshot() };
  }
}
