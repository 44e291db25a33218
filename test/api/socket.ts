import { exports } from "cloudflare:workers";
import { expect, onTestFinished } from "vitest";
import { ORIGIN } from "./client";

/** A client on a live route. It keeps presence apart, as a client that does not know it would. */
export async function connect(path) {
  const response = await exports.default.fetch(`${ORIGIN}/api${path}/live`, {
    headers: { Upgrade: "websocket" },
  });
  expect(response.status).toBe(101);
  const socket = response.webSocket;
  const [unread, presences] = [[], []];
  let wake = () => {};
  socket.addEventListener("message", ({ data }) => {
    const message = data === "pong" ? data : JSON.parse(data);
    (message.type === "presence" ? presences : unread).push(message);
    wake();
  });
  const closed = new Promise((resolve) => socket.addEventListener("close", resolve));
  socket.accept();
  const close = () => socket.readyState === WebSocket.OPEN && socket.close(1000);
  onTestFinished(() => void close());

  const send = (message) =>
    socket.send(
      typeof message === "string" || message instanceof Uint8Array
        ? message
        : JSON.stringify(message),
    );

  async function next() {
    while (unread.length === 0) await new Promise((resolve) => (wake = resolve));
    return unread.shift();
  }

  /** All that came before the room's answer to a bad message, which is sent as a marker. */
  async function drain() {
    send({ type: "marker", ref: 999_999 });
    const messages = [];
    for (let message = await next(); message.ref !== 999_999; message = await next())
      messages.push(message);
    return messages;
  }

  return { send, next, drain, presences, closed, close };
}

export async function joinGame({ id, key }, more = {}) {
  const client = await connect(`/games/${id}`);
  client.send({ type: "join", key, ...more });
  await client.drain();
  return client;
}
