import { once } from "node:events";
import { connect, createServer } from "node:net";

/** A TCP relay on loopback, in front of the test's own server, that can misbehave as networks do. */
export async function startRelay(serverUrl) {
  const { hostname, port } = new URL(serverUrl);
  const links = new Set();
  let isDown = false;
  const relay = {
    url: "",
    /** There and back. */
    latencyMs: 0,
    blocksSockets: false,
    /** Open WebSockets stay open, but from now on pass nothing in the given directions. */
    silenceSockets(directions = ["up", "down"]) {
      for (const link of links) if (link.isSocket) link.silent = directions;
    },
    /** Ends every connection, and takes none until it is mended. */
    cut(isCut) {
      isDown = isCut;
      if (isCut) for (const { ends } of links) ends.forEach((end) => end.destroy());
    },
    async stop() {
      for (const { ends } of links) ends.forEach((end) => end.destroy());
      await once(listener.close(), "close");
    },
  };

  function pipe(from, to, link, direction) {
    const later = (act) => {
      if (!link.silent.includes(direction)) setTimeout(act, relay.latencyMs / 2);
    };
    from.setNoDelay().on("error", () => {});
    from.on("close", () => later(() => to.end()));
    from.on("data", (chunk) => {
      link.isSocket ||=
        direction === "up" && /^upgrade: websocket/im.test(chunk.toString("latin1"));
      if (link.isSocket && relay.blocksSockets) from.destroy();
      else later(() => to.write(chunk));
    });
  }

  const listener = createServer((browser) => {
    if (isDown) return void browser.destroy();
    const server = connect(Number(port), hostname);
    const link = { ends: [browser, server], isSocket: false, silent: [] };
    links.add(link);
    pipe(browser, server, link, "up");
    pipe(server, browser, link, "down");
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  relay.url = `http://127.0.0.1:${listener.address().port}`;
  return relay;
}
