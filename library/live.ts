import { on, once } from "node:events";
import { type Kind, livePathOf } from "../core/client/client";
import { type ClientMessage, PING } from "../core/contract/live";
import type { Server } from "./server";

const PING_MS = 25_000;

/** A socket's messages, in order. They end when it closes, and leaving the loop closes it. */
export interface Live<Message> extends AsyncIterable<Message> {
  send(message: Extract<ClientMessage, { type: "join" | "moves" }>): void;
  close(): void;
}

export interface Line extends Server {
  /** Sees every value of a message, as in `JSON.parse`. */
  readonly reviver?: (name: string, value: unknown) => unknown;
}

/** Throws what kept the socket from opening. One that stops answering pings is closed. */
export async function openLive<Message>(
  { origin, headers, reviver }: Line,
  kind: Kind,
  id: string,
): Promise<Live<Message>> {
  // Most programs open no socket, and need not wait for this to load.
  const { WebSocket } = await import("ws");
  const url = `${origin.replace(/^http/, "ws")}/api/${livePathOf(kind, id)}`;
  const socket = new WebSocket(url, { headers, handshakeTimeout: PING_MS });
  const texts = on(socket, "message", { close: ["close"] });
  // Every error is followed by "close".
  socket.on("error", () => {});
  await once(socket, "open");

  let isAlive = true;
  const heartbeat = setInterval(() => {
    if (!isAlive) return socket.terminate();
    isAlive = false;
    socket.send(PING);
  }, PING_MS);
  socket.on("message", () => (isAlive = true)).on("close", () => clearInterval(heartbeat));
  const close = () => socket.close(1000);

  async function* read(): AsyncGenerator<Message> {
    try {
      for await (const [text] of texts) {
        if (String(text).startsWith("{")) yield JSON.parse(String(text), reviver) as Message;
      }
    } catch {
      // A line that breaks, or that carries no JSON, has ended like any other.
    } finally {
      close();
    }
  }
  const messages = read();
  return {
    [Symbol.asyncIterator]: () => messages,
    send: (message) => socket.send(JSON.stringify(message)),
    close,
  };
}
