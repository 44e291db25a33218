import ReconnectingWebSocket from "partysocket/ws";
import { CLOSE_GONE, PING, PONG, type ClientMessage } from "../../core/contract/live";
import { isResting, noteAnswer, outage, whenWorthTrying } from "./outage";

/** `polling`: the socket is down, but HTTP answers. */
export type Connection = "connecting" | "live" | "polling" | "offline";

export interface SocketListener<Message> {
  onMessage(message: Message): void;
  onConnection(connection: Connection): void;
  /** What the socket watched was deleted; it does not reconnect. */
  onGone(): void;
  onOpen?(): void;
  /** Called now and then while the socket is down. Resolves to whether the server answered. */
  poll(): Promise<boolean>;
}

const PING_EVERY_MS = 20_000;
const ANSWER_WITHIN_MS = 4000;
const POLL_EVERY_MS = 2500;
/** Tells the room that the page means to come back. */
const CLOSE_TO_RECONNECT = 4000;

/** A socket to /api/PATH that reconnects, notices a silent death, and polls while it is down. */
export class LiveSocket<Message> {
  readonly #socket: ReconnectingWebSocket;
  readonly #listener: SocketListener<Message>;
  readonly #closed = new AbortController();
  readonly #intervals: number[];
  #connection: Connection = "connecting";
  #deadline: number | undefined;
  #polling = false;

  constructor(path: string, listener: SocketListener<Message>) {
    this.#listener = listener;
    // A socket cannot tell why it was refused, so it goes by what HTTP has found.
    const address = async () => {
      await whenWorthTrying();
      return `${location.origin.replace("http", "ws")}/api/${path}`;
    };
    this.#socket = new ReconnectingWebSocket(address, null, {
      // Nothing is queued: what must arrive is resent, in order, by its sender.
      maxEnqueuedMessages: 0,
      minReconnectionDelay: 400 + Math.random() * 400,
      reconnectionDelayGrowFactor: 2,
      maxReconnectionDelay: 60_000,
    });
    this.#socket.addEventListener("open", () => listener.onOpen?.());
    this.#socket.addEventListener("message", ({ data }) => this.#receive(String(data)));
    this.#socket.addEventListener("close", ({ code }) => this.#dropped(code));
    this.#intervals = [
      setInterval(() => this.#ping(), PING_EVERY_MS),
      setInterval(() => this.#poll(), POLL_EVERY_MS),
    ];
    const { signal } = this.#closed;
    for (const event of ["online", "offline", "visibilitychange"]) {
      addEventListener(event, () => this.#wake(), { signal });
    }
  }

  send(message: ClientMessage): void {
    if (this.#isOpen()) this.#socket.send(JSON.stringify(message));
  }

  /** Reconnects unless the server says something soon. */
  expectAnswer(): void {
    this.#deadline ??= setTimeout(() => {
      this.#deadline = undefined;
      this.#socket.reconnect(CLOSE_TO_RECONNECT);
    }, ANSWER_WITHIN_MS);
  }

  close(): void {
    this.#closed.abort();
    this.#intervals.forEach(clearInterval);
    this.#clearDeadline();
    this.#socket.close();
  }

  #isOpen(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  #clearDeadline(): void {
    clearTimeout(this.#deadline);
    this.#deadline = undefined;
  }

  #receive(text: string): void {
    this.#clearDeadline();
    if (text === PONG) return;
    if (!this.#isLive()) noteAnswer(null);
    this.#become("live");
    this.#listener.onMessage(JSON.parse(text) as Message);
  }

  #dropped(code: number): void {
    if (this.#closed.signal.aborted) return;
    this.#clearDeadline();
    if (code === CLOSE_GONE) {
      this.close();
      this.#listener.onGone();
      return;
    }
    if (this.#isLive() || outage.peek()) this.#become("offline");
    if (this.#connection !== "polling") void this.#poll();
  }

  #ping(): void {
    if (!this.#isOpen()) return;
    this.#socket.send(PING);
    this.expectAnswer();
  }

  #wake(): void {
    if (document.hidden) return;
    this.#hurry();
    this.#ping();
    void this.#poll();
  }

  #hurry(): void {
    if (this.#socket.readyState === this.#socket.CLOSED) this.#socket.reconnect();
  }

  async #poll(): Promise<void> {
    if (this.#isLive() || this.#polling || document.hidden) return;
    if (isResting()) return this.#become("offline");
    this.#polling = true;
    const answered = await this.#listener.poll();
    this.#polling = false;
    if (this.#isLive() || this.#closed.signal.aborted) return;
    if (answered && this.#connection === "offline") this.#hurry();
    this.#become(answered ? "polling" : "offline");
  }

  #isLive(): boolean {
    return this.#connection === "live";
  }

  #become(connection: Connection): void {
    if (connection === this.#connection || this.#closed.signal.aborted) return;
    this.#connection = connection;
    this.#listener.onConnection(connection);
  }
}
