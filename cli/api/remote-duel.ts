import type { Address } from "../../core/client/client";
import type { Duel, DuelAction, Seat } from "../../core/contract/types";
import { hasCounted } from "../../core/engine/duel/reading";
import { Refused, type Api } from "./client";
import { follow } from "./follow";

/** A duel on a server, what was last heard of it, and the keys of the seats played from here. */
export class RemoteDuel {
  constructor(
    private readonly api: Api,
    private readonly keys: readonly (string | null)[],
    public state: Duel,
  ) {}

  static async join(api: Api, id: string, key: string | undefined): Promise<RemoteDuel> {
    const duel = await api.ask((client) => client.readDuel({ id, key }));
    const keys = [0, 1].map((seat) => (key && seat === duel.seat ? key : null));
    return new RemoteDuel(api, keys, duel);
  }

  plays(seat: Seat): boolean {
    return Boolean(this.keys[seat]);
  }

  /** Throws a refusal, after reading the duel again, unless an earlier try had got through. */
  async act(seat: Seat, action: DuelAction): Promise<void> {
    // With the version, an action that is sent again never counts twice.
    const request = { ...action, version: this.state.version };
    try {
      this.state = await this.api.ask((client) => client.actInDuel(this.#as(seat), request));
    } catch (error) {
      if (!(error instanceof Refused) || error.problem.status !== 409) throw error;
      await this.refresh();
      if (!hasCounted(this.state, seat, request)) throw error;
    }
  }

  async name(seat: Seat, name: string): Promise<void> {
    this.state = await this.api.ask((client) => client.nameFighter(this.#as(seat), name));
  }

  async refresh(): Promise<void> {
    this.state = await this.api.ask((client) => client.readDuel({ id: this.state.id }));
  }

  /** Waits until somebody else has acted, or until the signal. */
  async change(signal: AbortSignal): Promise<void> {
    const { id, version } = this.state;
    for await (const duel of follow(this.api, "duel", { id }, signal)) {
      this.state = duel;
      if (duel.version > version) return;
    }
  }

  #as(seat: Seat): Address {
    return { id: this.state.id, key: this.keys[seat] ?? undefined };
  }
}
