import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { relay } from "../../cli/serve/front/relay";

async function socketPair() {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(server, "listening");
  const near = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  const [[far]] = await Promise.all([once(server, "connection"), once(near, "open")]);
  onTestFinished(() => {
    near.terminate();
    server.close();
  });
  return [near, far];
}

async function relayed() {
  const [[page, client], [upstream, room]] = [await socketPair(), await socketPair()];
  relay(client, upstream, (work) => work());
  return { page, room };
}

const ENDINGS = [
  [1001, (socket) => socket.close(1001)],
  [1005, (socket) => socket.close()],
  [1006, (socket) => socket.terminate()],
];

test.each(ENDINGS)("the end of a socket reaches its other side as %i", async (code, end) => {
  const [one, other] = [await relayed(), await relayed()];
  end(one.page);
  end(other.room);
  const closes = await Promise.all([once(one.room, "close"), once(other.page, "close")]);
  expect(closes.map(([told]) => told)).toEqual([code, code]);
});

test("what is sent just before a close arrives, in order", async () => {
  const { page, room } = await relayed();
  const [sent, heard] = [["one", "ping", "two", "three"], []];
  room.on("message", (data) => heard.push(String(data)));
  for (const text of sent) page.send(text);
  page.close(1000);
  await once(room, "close");
  expect(heard).toEqual(sent);
});
