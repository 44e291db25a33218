import type { DuelAction, Seat } from "../../core/contract/types";
import { obstacleTo } from "../../core/engine/duel/reading";
import { Refused } from "../api/client";
import type { RemoteDuel } from "../api/remote-duel";
import { symbolAt } from "../terminal/cells";
import type { Ask, Overhear } from "../terminal/dialogue";
import { drawEntry, drawFighters, drawTurn, nameOf } from "./drawing";
import { isQuit, parseOrder } from "./orders";
import type { Words } from "./words";

export class ConsoleDuel {
  /** How much of the log has been printed. */
  #told = 0;

  constructor(
    private readonly duel: RemoteDuel,
    private readonly words: Words,
  ) {}

  async run(ask: Ask, overhear: Overhear): Promise<void> {
    let awaited: Seat | undefined;
    for (;;) {
      this.#tellNews();
      const seat = this.duel.state.toAct;
      if (seat === null) break;
      if (this.duel.plays(seat)) {
        if ((await this.#takeTurn(seat, ask)) === "quit") return;
      } else {
        if (awaited !== seat) console.log(this.words.waiting(this.#nameOf(seat)));
        if ((await this.#wait(overhear)) === "quit") return;
      }
      awaited = seat;
    }
    const { winner } = this.duel.state;
    console.log(`\n${drawFighters(this.duel.state, this.words)}`);
    console.log(winner === null ? this.words.draw : this.words.wins(this.#nameOf(winner)));
  }

  async #wait(overhear: Overhear): Promise<"quit" | void> {
    const over = new AbortController();
    const quit = overhear(isQuit, over.signal).then(() => "quit" as const);
    return Promise.race([quit, this.duel.change(over.signal)]).finally(() => over.abort());
  }

  get #help(): string {
    return this.duel.state.minefield ? this.words.notUnderstoodOnField : this.words.notUnderstood;
  }

  #tellNews(): void {
    const { state } = this.duel;
    for (const entry of state.log.slice(this.#told)) {
      console.log(drawEntry(state, entry, this.words));
    }
    this.#told = state.log.length;
  }

  /** Asks until the duel has moved on. */
  async #takeTurn(seat: Seat, ask: Ask): Promise<"quit" | undefined> {
    const { state } = this.duel;
    console.log(`\n${drawTurn(state, seat, this.words)}`);
    while (this.duel.state.version === state.version) {
      const order = parseOrder(await ask(`${this.#nameOf(seat)}> `), state.fighters[seat].actions);
      if (order === "quit") return order;
      const objection = order ? await this.#attempt(seat, order) : this.#help;
      if (objection) console.log(objection);
    }
    return undefined;
  }

  async #attempt(seat: Seat, action: DuelAction): Promise<string | undefined> {
    if (action.action === "dig") {
      const { minefield } = this.duel.state;
      if (!minefield) return this.words.notUnderstood;
      if (!symbolAt(minefield.board, action)) return this.words.refusals.cannot_dig;
    }
    const { state } = this.duel;
    const offer = state.fighters[seat].actions.find((each) => each.action === action.action);
    if (offer && obstacleTo(offer, state, seat) === "spent") return this.words.manaSpent;
    try {
      await this.duel.act(seat, action);
      return undefined;
    } catch (error) {
      const explanation = error instanceof Refused && this.words.refusals[error.problem.code];
      if (!explanation) throw error;
      return explanation;
    }
  }

  #nameOf(seat: Seat): string {
    return nameOf(this.duel.state, seat, this.words);
  }
}
