import { signal } from "@preact/signals";
import { CLOSE_GONE, type ClientMessage, PING, PONG } from "../../core/contract/live";
import type { Problem } from "../../core/contract/types";
import type { Result } from "../../core/domain/result";
import type { Device } from "./device";

/** `polling`: the socket is down, but HTTP answers. `gone`: the room was deleted, or has expired. */
export type Connection = "connecting" | "live" | "polling" | "offline" | "gone";

export interface RoomListener<Message> {
  onMessage(message: Message): void;
  onOpen?(): void;
  /** Reads the room over HTTP. It is called now and then while the socket is down. */
  poll(): Promise<Result<unknown, Problem>>;
}

const PING_EVERY_MS = 20_000;
const ANSWER_WITHIN_MS = 4000;
const POLL_EVERY_MS = 2500;
const RECONNECT_MS = { first: 400, longest: 60_000 };
/** Tells the room that the page means to come back. */
const CLOSE_TO_RECONNECT = 4000;
const CLOSE_FOR_GOOD = 1000;

/** Follows any room by a socket that reconnects and notices a silent death, and by polling while that is down. */
export class Follower<Message> {
  readonly connection = signal<Connection>("connecting");
  readonly #device: Device;
  readonly #path: string;
  readonly #listener: RoomListener<Message>;
  readonly #closed = new AbortController();
  #socket: WebSocket | undefined;
  #failures = 0;
  #reconnecting: number | undefined;
  #deadline: number | undefined;
  #isPolling = false;

  constructor(device: Device, path: string, listener: RoomListener<Message>) {
    this.#device = device;
    this.#path = path;
    this.#listener = listener;
    const { signal } = this.#closed;
    const { retries } = device.network;
    const retriesBefore = retries.peek();
    const pings = setInterval(() => this.#ping(), PING_EVERY_MS);
    const polls = setInterval(() => this.#poll(), POLL_EVERY_MS);
    const stopRetrying = retries.subscribe((count) => count > retriesBefore && this.#wake());
    for (const event of ["offline", "visibilitychange"])
      device.platform.events.addEventListener(event, () => this.#wake(), { signal });
    signal.addEventListener("abort", () => {
      clearInterval(pings);
      clearInterval(polls);
      stopRetrying();
    });
    void this.#connect();
  }

  /** Nothing is queued: what must arrive is resent, in order, by its sender. */
  send(message: ClientMessage): void {
    if (this.#isOpen()) this.#socket?.send(JSON.stringify(message));
  }

  /** Reconnects unless the server says something soon. */
  expectAnswer(): void {
    this.#deadline ??= setTimeout(() => this.#drop(CLOSE_TO_RECONNECT), ANSWER_WITHIN_MS);
  }

  /** Reads the room now, whatever the socket does. */
  async refresh(): Promise<boolean> {
    const answer = await this.#listener.poll();
    if (!answer.ok && answer.refusal.code === "not_found") this.#drop(CLOSE_GONE);
    return answer.ok;
  }

  close(): void {
    this.#closed.abort();
    this.#hangUp(CLOSE_FOR_GOOD);
  }

  async #connect(): Promise<void> {
    clearTimeout(this.#reconnecting);
    // A socket cannot tell why it was refused, so it goes by what HTTP has found.
    await this.#device.network.whenWorthTrying();
    if (this.#socket || this.#closed.signal.aborted) return;
    const socket = (this.#socket = this.#device.platform.openSocket(this.#path));
    socket.onopen = () => {
      this.#clearDeadline();
      // Until a socket has sent something, workerd holds back the close that tells of a deletion.
      socket.send(PING);
      this.#listener.onOpen?.();
    };
    socket.onmessage = ({ data }) => this.#receive(String(data));
    socket.onclose = ({ code }) => this.#drop(code);
    this.expectAnswer();
  }

  #receive(text: string): void {
    this.#clearDeadline();
    if (text === PONG) return;
    if (!this.#is("live")) this.#device.network.noteAnswer();
    this.#failures = 0;
    this.#become("live");
    this.#listener.onMessage(JSON.parse(text) as Message);
  }

  #drop(code: number): void {
    if (this.#closed.signal.aborted) return;
    if (code === CLOSE_GONE) {
      this.close();
      this.connection.value = "gone";
      return;
    }
    this.#hangUp(CLOSE_TO_RECONNECT);
    const waitMs = Math.min(RECONNECT_MS.first * 2 ** this.#failures++, RECONNECT_MS.longest);
    this.#reconnecting = setTimeout(() => this.#connect(), waitMs * (1 + Math.random()));
    if (this.#is("live") || this.#device.network.outage.peek()) this.#become("offline");
    if (!this.#is("polling")) void this.#poll();
  }

  /** A dead socket may take minutes to close, and nothing more is taken from it. */
  #hangUp(code: number): void {
    const socket = this.#socket;
    this.#socket = undefined;
    this.#clearDeadline();
    clearTimeout(this.#reconnecting);
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close(code);
  }

  #ping(): void {
    if (!this.#isOpen()) return;
    this.#socket?.send(PING);
    this.expectAnswer();
  }

  #wake(): void {
    if (this.#device.platform.isHidden()) return;
    void this.#connect();
    this.#ping();
    void this.#poll();
  }

  async #poll(): Promise<void> {
    const { platform, network } = this.#device;
    if (this.#is("live") || this.#isPolling || platform.isHidden()) return;
    if (network.isResting()) return this.#become("offline");
    this.#isPolling = true;
    const isAnswered = await this.refresh();
    this.#isPolling = false;
    if (this.#is("live")) return;
    if (isAnswered && this.#is("offline")) void this.#connect();
    this.#become(isAnswered ? "polling" : "offline");
  }

  #clearDeadline(): void {
    clearTimeout(this.#deadline);
    this.#deadline = undefined;
  }

  #isOpen(): boolean {
    return this.#socket !== undefined && this.#socket.readyState === this.#socket.OPEN;
  }

  #is(connection: Connection): boolean {
    return this.connection.peek() === connection;
  }

  #become(connection: Connection): void {
    if (!this.#closed.signal.aborted) this.connection.value = connection;
  }
}
