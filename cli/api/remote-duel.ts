import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { PING, type DuelMessage } from "../../worker/contract/live";
import type { Duel, DuelAction, Seat } from "../../worker/contract/types";
import { parse, USER_AGENT, type Api } from "./client";

const PING_MS = 25_000;
const RECONNECT_MS = 2000;

/** A duel on a server, what was last heard of it, and the keys of the seats played from here. */
export class RemoteDuel {
  constructor(
    private readonly api: Api,
    private readonly keys: readonly (string | null)[],
    public state: Duel,
  ) {}

  static async join(api: Api, id: string, key: string | undefined): Promise<RemoteDuel> {
    const duel = await api.get<Duel>(`/duels/${id}`, key);
    const keys = [0, 1].map((seat) => (key && seat === duel.seat ? key : null));
    return new RemoteDuel(api, keys, duel);
  }

  plays(seat: Seat): boolean {
    return Boolean(this.keys[seat]);
  }

  async act(seat: Seat, action: DuelAction): Promise<void> {
    // With the version, an action that is sent again never counts twice.
    await this.#post(seat, "actions", { ...action, version: this.state.version });
  }

  async name(seat: Seat, name: string): Promise<void> {
    await this.#post(seat, "name", { name });
  }

  async refresh(): Promise<void> {
    this.state = await this.api.get(`/duels/${this.state.id}`);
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

  async #post(seat: Seat, route: string, body: object): Promise<void> {
    const key = this.keys[seat] ?? undefined;
    this.state = await this.api.post(`/duels/${this.state.id}/${route}`, body, key);
  }

  /** Listens until the duel is past `version`, or the connection is lost. */
  #listen(version: number): Promise<void> {
    const url = `${this.api.origin.replace(/^http/, "ws")}/api/duels/${this.state.id}/live`;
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
      const message = parse(String(data)) as DuelMessage | undefined;
      if (message?.type !== "duel") return;
      this.state = message.duel;
      if (message.duel.version > version) socket.close(1000);
    });
    // An error is followed by "close", and `change` then asks the server what is wrong.
    socket.on("error", () => {});
    return new Promise((closed) => socket.on("close", () => closed(clearInterval(heartbeat))));
  }
}
