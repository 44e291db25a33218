import type { RaceMessage } from "../../../worker/contract/live";
import type { Race } from "../../../worker/contract/types";
import { api } from "../../client/http";
import { LiveSocket, type Connection } from "../../client/socket";
import { Store } from "../../client/store";
import { notifyProblem } from "../../ui/notices";

export interface Watched {
  /** With the first page of the standings. */
  race: Race;
  /** The page on show. */
  page: Pick<Race, "standings" | "next"> & { after: number };
  connection: Connection;
  gone: boolean;
}

const pageOf = ({ standings, next }: Race, after: number) => ({ standings, next, after });

/** A race as its socket tells of it. The socket carries the first page; a later one is read anew at each change. */
export class RaceWatch extends Store<Watched> {
  #after = 0;
  #isReading = false;
  #isStale = false;

  constructor(race: Race) {
    super({ race, page: pageOf(race, 0), connection: "connecting", gone: false });
    new LiveSocket<RaceMessage>(`races/${race.id}/live`, {
      onMessage: (message) => message.type === "race" && this.#hear(message.race),
      onConnection: (connection) => this.#change({ connection }),
      onGone: () => this.#change({ gone: true }),
    });
  }

  turnTo(after: number): void {
    this.#after = after;
    void this.#readPage();
  }

  #hear(race: Race): void {
    this.#change({ race });
    void this.#readPage();
  }

  /** One request at a time, however fast the changes come. */
  async #readPage(): Promise<void> {
    const { race, page } = this.get();
    const after = this.#after;
    if (after === 0) return this.#change({ page: pageOf(race, 0) });
    this.#isStale = this.#isReading;
    if (this.#isReading) return;
    this.#isReading = true;
    const answer = await api<Race>(`races/${race.id}?after=${after}`);
    this.#isReading = false;
    if (after === this.#after) {
      if (answer.ok) this.#change({ page: pageOf(answer.value, after) });
      else if (after !== page.after) notifyProblem(answer.problem);
    }
    if (this.#isStale) await this.#readPage();
  }

  #change(change: Partial<Watched>): void {
    this.set({ ...this.get(), ...change });
  }
}
