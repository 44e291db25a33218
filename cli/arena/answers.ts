// What a bot's answers must be, in the arena and in a live game.
import { quoted } from "../../core/contract/quoted";
import { readJson } from "../../core/contract/read-json";
import { andThen, mapped } from "../../core/contract/result";
import type { Game, Move } from "../../core/contract/types";
import { checkCells } from "../../core/engine/game/play";
import { readMoves } from "../../library/table";
import { Fault } from "./program";

/** Throws a `Fault` for a line that the API would refuse. */
export function movesIn(answer: string, game: Game): Move[] {
  if (answer.trim() === "") throw new Fault("answered with an empty line");
  const json = readJson(answer, "It");
  if (!json.ok) throw new Fault(`answered ${quoted(answer)}, which is no move in JSON`);
  const moves = andThen(readMoves(json.value), (read) =>
    mapped(checkCells({ settings: game }, read), () => read),
  );
  if (moves.ok) return moves.value;
  throw new Fault(`answered ${quoted(json.value)}: ${moves.refusal.detail.replace(/\.$/, "")}`);
}

/** Sees a game before each turn, and throws a `Fault` once the bot is getting nowhere. */
export class Patience {
  #seen = "";
  #idleTurns = 0;

  check({ id, board, height, width }: Game): void {
    const seen = id + board.join("").replace(/[F?]/g, "C");
    this.#idleTurns = seen === this.#seen ? this.#idleTurns + 1 : 0;
    this.#seen = seen;
    // Enough to flag every cell, one at a time.
    if (this.#idleTurns > height * width)
      throw new Fault(`opened no cell in ${this.#idleTurns} turns`);
  }
}
