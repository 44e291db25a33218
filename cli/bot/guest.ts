import type { Game, Move } from "../../core/contract/types";
import { createGame } from "../../library/game";
import type { RemoteGame } from "../api/remote-game";
import { movesIn, Patience } from "../arena/answers";
import { CORNER } from "../arena/contestant";
import type { Bot } from "../arena/orders";
import { Fault, Program } from "../arena/program";
import type { Mind } from "./minds";

/** An arena's bot in a live game, where it is promised the same. After a fault it is started anew. */
export class Guest implements Mind {
  readonly guesses = null;
  readonly #patience = new Patience();
  #program: Program | undefined;

  constructor(
    private readonly bot: Bot,
    private readonly timeoutMs: number,
  ) {
    // However this process ends, the bot does not outlive it.
    process.once("exit", () => void this.#program?.kill());
  }

  async choose({ state }: RemoteGame): Promise<Move[]> {
    return state.status === "ready" ? [CORNER] : this.#ask(state);
  }

  /** A mistyped command then takes no place in the standings, and starting costs no time there. */
  async rehearse({ height, width, mines }: Pick<Game, "height" | "width" | "mines">) {
    const { state } = createGame({ height, width, mines, seed: "rehearsal", moves: CORNER });
    if (state.status === "playing") await this.#ask(state);
  }

  async leave(): Promise<void> {
    await this.#program?.dismiss();
    this.#program = undefined;
  }

  async #ask(game: Game): Promise<Move[]> {
    const program = (this.#program ??= new Program(this.bot));
    try {
      this.#patience.check(game);
      return movesIn(await program.ask(JSON.stringify(game), this.timeoutMs), game);
    } catch (error) {
      if (error instanceof Fault) this.#program = undefined;
      await program.kill();
      throw error;
    }
  }
}
