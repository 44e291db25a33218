import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { type Address, livePathOf } from "../../core/client/client";
import { PING, type DuelMessage } from "../../core/contract/live";
import type { Duel, DuelAction, Seat } from "../../core/contract/types";
import { hasCounted } from "../../core/engine/duel/reading";
import { harmlessly, Refused, USER_AGENT, type Api } from "./client";

const PING_MS = 25_000;
const RECONNECT_MS = 2000;

function messageIn(text: string): DuelMessage | null {
  try {
    return JSON.parse(text, harmlessly) as DuelMessage | null;
  } catch {
    return null;
  }
}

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

  /** Waits until somebody else has acted. */
  async change(): Promise<void> {
    const { version } = this.state;
    for (;;) {
      await this.#listen(version);
      if (this.state.version > version) return;
      await sleep(RECONNECT_MS);
      await this.refresh();
    }
  }

  #as(seat: Seat): Address {
    return { id: this.state.id, key: this.keys[seat] ?? undefined };
  }

  /** Listens until the duel is past `version`, or the connection is lost. */
  #listen(version: number): Promise<void> {
    const url = `${this.api.origin.replace(/^http/, "ws")}/api/${livePathOf("duels", this.state.id)}`;
    const socket = new WebSocket(url, {
      headers: { "user-agent": USER_AGENT },
      handshakeTimeout: PING_MS,
    });
    let isAlive = true;
    const heartbeat = setInterval(() => {
      if (!isAlive || socket.readyState !== WebSocket.OPEN) return socket.terminate();
      isAlive = false;
      socket.send(PING);
    }, PING_MS);

    socket.on("message", (data) => {
      isAlive = true;
      const message = messageIn(String(data));
      if (message?.type !== "duel") return;
      this.state = message.duel;
      if (message.duel.version > version) socket.close(1000);
    });
    // An error is followed by "close", and `change` then asks the server what is wrong.
    socket.on("error", () => {});
    return new Promise((closed) => socket.on("close", () => closed(clearInterval(heartbeat))));
  }
}
