import { reviewMoves } from "../../core/analysis/review";
import type { Move } from "../../core/contract/types";
import { idFrom } from "../../core/random/tokens";
import { Table } from "../../library/table";
import { movesIn, Patience } from "./answers";
import { type Contestant, CORNER, laid, type Performance } from "./contestant";
import type { Bot, Plan } from "./orders";
import { Exit, Fault, Program } from "./program";

/** The game's clock stands still, so that one seed shows a bot the very same lines. */
const STOPPED_CLOCK = () => 0;

interface Turns {
  hasAnswered: boolean;
  thinkingMs: number;
  timedMoves: number;
}

/** Has a program play by the API's rules. After a forfeit, it starts the program anew. */
export class Referee implements Contestant {
  readonly #bot: Bot;
  readonly #plan: Plan;
  #program: Program | undefined;
  #hasLeft = false;

  constructor(bot: Bot, plan: Plan) {
    this.#bot = bot;
    this.#plan = plan;
  }

  async play(seed: string): Promise<Performance> {
    const request = { ...this.#plan.settings, seed, moves: CORNER };
    const table = laid(Table.set(request, idFrom("arena", seed), STOPPED_CLOCK));
    const turns = { hasAnswered: false, thinkingMs: 0, timedMoves: 0 };
    let forfeit: { fault: string; hasExited: boolean } | undefined;
    try {
      await this.#playOut(table, turns);
    } catch (error) {
      await this.#program?.kill();
      this.#program = undefined;
      if (!(error instanceof Fault || this.#hasLeft)) throw error;
      forfeit = { fault: (error as Error).message, hasExited: error instanceof Exit };
    }

    const { game, layout, moves } = table;
    const guesses = reviewMoves(game, moves).filter(
      ({ verdict }) => verdict !== "first" && verdict !== "safe",
    ).length;
    const status = forfeit ? "forfeited" : game.status === "won" ? "won" : "lost";
    return { outcome: { status, guesses, ...forfeit, ...turns }, layout, moves: moves as Move[] };
  }

  async leave(): Promise<void> {
    this.#hasLeft = true;
    await this.#program?.dismiss();
  }

  async #playOut(table: Table, turns: Turns): Promise<void> {
    const patience = new Patience();
    for (let game = table.game; game.status === "playing"; game = table.game) {
      if (this.#hasLeft) throw new Fault("was stopped");
      patience.check(game);
      const program = (this.#program ??= new Program(this.#bot));
      const isStarting = !program.hasAnswered;
      const line = JSON.stringify(game);
      const askedAt = performance.now();
      const answer = await program.ask(line, this.#plan.timeoutMs);
      const ms = performance.now() - askedAt;
      turns.hasAnswered = true;

      const before = table.moves.length;
      const played = table.play(movesIn(answer, game));
      if (!played.ok) throw new Fault(`was refused: ${played.refusal.detail.replace(/\.$/, "")}`);
      if (isStarting) continue;
      turns.thinkingMs += ms;
      turns.timedMoves += table.moves.length - before;
    }
  }
}
