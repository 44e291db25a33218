import type { Budget } from "../budget";
import { Position } from "../position";
import { applyOverlap, applySingles } from "../rules";
import type { Minefield } from "./minefield";

/** A game on a minefield, by a player who opens only what is proved safe. */
export class Trial {
  readonly field: Minefield;
  readonly position: Position;
  readonly #covered: Position;

  constructor(field: Minefield) {
    this.field = field;
    this.#covered = Position.covered(field.grid, field.mines);
    this.position = this.#covered.clone();
  }

  restart(): void {
    this.position.copyFrom(this.#covered).markSafe(this.field.start);
  }

  /** Plays as far as the single and overlap rules reach. True if that is the end. */
  advance(budget: Budget): boolean {
    const { position } = this;
    const { provedSafe, undecided } = position;
    const { numbers } = this.field;
    do {
      while (provedSafe.size > 0) {
        const cell = provedSafe.pop();
        position.open(cell, numbers[cell]!);
      }
      applySingles(position);
    } while (provedSafe.size > 0 || applyOverlap(position));
    budget.spend(20 + 10 * (undecided - position.undecided));
    return position.isSettled;
  }
}
