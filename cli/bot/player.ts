import { setTimeout as sleep } from "node:timers/promises";
import type { Game, Move } from "../../core/contract/types";
import type { RemoteGame } from "../api/remote-game";
import { symbolAt } from "../terminal/cells";
import type { Mind } from "./minds";
import { type GameResult, resultOf } from "./summary";

/** A freeze is waited out in steps, since the round may end meanwhile. */
const THAW_STEP_MS = 3000;

/** Plays games on a server. */
export class Player {
  #movedAt = 0;

  /** With a pace of 0, a turn's moves are one batch. */
  constructor(
    readonly mind: Mind,
    private readonly paceMs: number,
  ) {}

  async playOut(game: RemoteGame, seed?: string): Promise<GameResult> {
    const before = this.mind.guesses ?? 0;
    this.#movedAt = performance.now();
    while (!game.isOver) {
      if (game.state.frozenMs > 0) await thaw(game);
      else await this.#make(await this.mind.choose(game), game);
    }
    const guesses = this.mind.guesses === null ? null : this.mind.guesses - before;
    return resultOf(game.state, { guesses, seed });
  }

  async #make(moves: readonly Move[], game: RemoteGame): Promise<void> {
    if (this.paceMs === 0) return moves.length > 0 ? game.play(moves) : undefined;
    for (const move of moves) {
      if (game.isOver || game.state.frozenMs > 0) return;
      if (isOvertaken(move, game.state)) continue;
      // The time that the bot and the network take is part of the wait, so all go alike.
      await sleep(Math.max(0, this.#movedAt + this.paceMs - performance.now()));
      this.#movedAt = performance.now();
      await game.play([move]);
    }
  }
}

/** An earlier move, or another player, has done it already. */
function isOvertaken(move: Move, { board }: Game): boolean {
  const symbol = symbolAt(board, move) ?? "";
  return (
    (move.action !== "chord" && /[\dX]/.test(symbol)) || (move.action === "flag" && symbol === "F")
  );
}

async function thaw(game: RemoteGame): Promise<void> {
  await sleep(Math.min(game.state.frozenMs, THAW_STEP_MS));
  await game.refresh();
}
