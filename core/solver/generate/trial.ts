import type { Budget } from "../budget";
import { computeOdds, markProved } from "../odds/odds";
import { Position } from "../position";
import { applyOverlap, applySingles } from "../rules";
import type { Draft } from "./draft";

/** How a player reasons. `rules` is two numbers at a time, and a count of the last cells. */
export type Reach = "one number" | "two numbers" | "rules" | "logic";

/** A game on a minefield, by a player who opens only what is proved safe. */
export class Trial {
  readonly draft: Draft;
  readonly position: Position;
  readonly #reach: Reach;
  readonly #covered: Position;
  readonly #chances: Float64Array;

  constructor(draft: Draft, reach: Reach = "rules") {
    this.draft = draft;
    this.#reach = reach;
    this.#covered = Position.covered(draft.grid, draft.mines);
    this.position = this.#covered.clone();
    this.#chances = new Float64Array(draft.grid.length);
  }

  restart(): void {
    this.position.copyFrom(this.#covered).markSafe(this.draft.start);
  }

  /** Whether the player wins from the start. */
  finishes(budget: Budget): boolean {
    this.restart();
    return this.advance(budget);
  }

  /** Plays as far as the player can. True if that is the end. */
  advance(budget: Budget): boolean {
    const { position } = this;
    while (!this.#followRules(budget)) {
      if (this.#reach !== "logic") return false;
      markProved(position, computeOdds(position, budget, this.#chances)!);
      if (position.unopened === 0 || budget.isSpent) return position.isSettled;
    }
    return true;
  }

  #followRules(budget: Budget): boolean {
    const { position } = this;
    const reach = this.#reach;
    const { provedSafe, undecided } = position;
    const { numbers } = this.draft;
    do {
      while (provedSafe.size > 0) {
        const cell = provedSafe.pop();
        position.open(cell, numbers[cell]!);
      }
      applySingles(position);
    } while (provedSafe.size > 0 || (reach !== "one number" && applyOverlap(position)));
    budget.spend(20 + 10 * (undecided - position.undecided));
    const knowsTotal = reach === "rules" || reach === "logic";
    return knowsTotal ? position.isSettled : position.minesLeft === position.undecided;
  }
}
