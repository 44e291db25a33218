import { mapped, ok, refused, type Result } from "../../result";
import { Board, type BoardSnapshot } from "../board/board";
import { canOpen } from "../board/face";
import type { Layout } from "../board/layout";
import type { Move } from "../board/move";
import type { Change } from "../board/rows";
import type { Spread } from "../board/spread";
import type { MinePlacer } from "../laying/placers";
import { type Counters, type Stakes, type Status, Tally } from "./tally";

/** What one move comes to. The first open also lays the mines. */
export interface Step {
  readonly changes: Change[];
  readonly laid?: Layout;
}

export const isOver = ({ status }: { readonly status: string }): boolean =>
  status !== "ready" && status !== "playing";

export const gameOver = (status: string) =>
  refused("game_over", `The game is over: its status is ${status}.`);

/** A board that is played to win. It never changes: a step gives the next game. */
export class Game {
  readonly #board: Board;
  readonly #tally: Tally;

  private constructor(board: Board, tally: Tally) {
    this.#board = board;
    this.#tally = tally;
  }

  static restore(board: BoardSnapshot, stakes: Stakes): Game {
    return new Game(Board.restore(board), Tally.of(stakes, board.faces));
  }

  try(move: Move, spread: Spread, placer: MinePlacer): Result<Step> {
    const status = this.status();
    if (isOver({ status })) return gameOver(status);
    const changesOn = (board: Board) => board.changesBy(move, spread);
    if (!this.wouldStartWith(move)) return ok({ changes: changesOn(this.#board) });
    const stepOn = (laid: Layout) => ({ changes: changesOn(this.#board.over(laid)), laid });
    return mapped(placer.place(move), stepOn);
  }

  after({ changes, laid }: Step): Game {
    const board = laid ? this.#board.over(laid) : this.#board;
    return new Game(board.after(changes), this.#tally.after(changes, board));
  }

  wouldStartWith(move: Move): boolean {
    return this.status() === "ready" && move.action === "open" && canOpen(this.#board.faceAt(move));
  }

  status(): Status {
    return this.#tally.status();
  }

  counters(): Counters {
    return this.#tally.counters();
  }

  /** What the end shows beyond the player's own changes. */
  reveal(): Change[] {
    const status = this.status();
    return status === "won" || status === "lost" ? this.#board.revealing(status) : [];
  }

  toSnapshot(): BoardSnapshot {
    return this.#board.toSnapshot();
  }
}
