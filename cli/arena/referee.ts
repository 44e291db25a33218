import { reviewMoves } from "../../core/analysis/review";
import { quoted } from "../../core/contract/quoted";
import { readJson } from "../../core/contract/read-json";
import { trusted } from "../../core/contract/result";
import type { Move } from "../../core/contract/types";
import { idFrom } from "../../core/random/tokens";
import { Table } from "../../library/table";
import { type Contestant, CORNER, type Performance } from "./contestant";
import type { Plan } from "./orders";
import { Fault, Program } from "./program";

/** The game's clock stands still, so that one seed shows a bot the very same lines. */
const STOPPED_CLOCK = () => 0;

interface Timing {
  thinkingMs: number;
  timedMoves: number;
}

/** Has a program play by the API's rules. After a forfeit, it starts the program anew. */
export class Referee implements Contestant {
  readonly #commandLine: string;
  readonly #plan: Plan;
  #program: Program | undefined;
  #hasLeft = false;

  constructor(commandLine: string, plan: Plan) {
    this.#commandLine = commandLine;
    this.#plan = plan;
  }

  async play(seed: string): Promise<Performance> {
    const { level, firstOpen } = this.#plan;
    const request = { level, firstOpen, seed, moves: CORNER };
    const table = trusted(Table.set(request, idFrom("arena", seed), STOPPED_CLOCK));
    const timing = { thinkingMs: 0, timedMoves: 0 };
    let fault: string | undefined;
    try {
      await this.#playOut(table, timing);
    } catch (error) {
      this.#program?.kill();
      this.#program = undefined;
      if (!(error instanceof Fault || this.#hasLeft)) throw error;
      fault = (error as Error).message;
    }

    const { game, layout, moves } = table;
    const guesses = reviewMoves(game, moves).filter(
      ({ verdict }) => verdict !== "first" && verdict !== "safe",
    ).length;
    const status = fault ? "forfeited" : game.status === "won" ? "won" : "lost";
    return { outcome: { status, fault, guesses, ...timing }, layout, moves: moves as Move[] };
  }

  async leave(): Promise<void> {
    this.#hasLeft = true;
    await this.#program?.dismiss();
  }

  async #playOut(table: Table, timing: Timing): Promise<void> {
    let idleTurns = 0;
    for (let game = table.game; game.status === "playing"; game = table.game) {
      if (this.#hasLeft) throw new Fault("was stopped");
      // Enough to flag every cell, one at a time.
      if (idleTurns > game.height * game.width)
        throw new Fault(`opened no cell in ${idleTurns} turns`);
      const program = (this.#program ??= new Program(this.#commandLine));
      const isStarting = !program.hasAnswered;
      const [line, askedAt] = [JSON.stringify(game), performance.now()];
      const answer = await program.ask(line, this.#plan.timeoutMs);
      const ms = performance.now() - askedAt;

      const made = playAnswer(table, answer);
      idleTurns = made.some(({ action }) => action === "open" || action === "chord")
        ? 0
        : idleTurns + 1;
      if (isStarting) continue;
      timing.thinkingMs += ms;
      timing.timedMoves += made.length;
    }
  }
}

/** Gives the moves that changed the board. */
function playAnswer(table: Table, answer: string) {
  if (answer.trim() === "") throw new Fault("answered with an empty line");
  const before = table.moves.length;
  const json = readJson(answer, "It");
  if (!json.ok) throw new Fault(`answered ${quoted(answer)}, which is no move in JSON`);
  const played = table.play(json.value);
  if (played.ok) return table.moves.slice(before);
  throw new Fault(`answered ${quoted(json.value)}: ${played.refusal.detail.replace(/\.$/, "")}`);
}
