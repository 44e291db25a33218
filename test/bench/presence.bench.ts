// What a crowd costs as it comes to one game, at two sizes: the cost should grow as the crowd does.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { playerOf } from "../server/crowd";
import { clientOf } from "../server/http";
import { cpuMs, longestMoveDuring, peakMegabytes, times, withServer } from "./hosting/rig";

const QUIET_MS = 2500;

const crowdOf = (count, plays) =>
  withServer({ env: { TRUST_PROXY: "1" } }, async (server) => {
    const client = clientOf(server, "203.0.113.8");
    const { id, key } = (await client.post("/games", { level: "expert" })).body;
    const move = playerOf(client, (await client.post("/games", {})).body);
    let [messages, bytes, heardAt] = [0, 0, 0];

    async function come(index) {
      const url = `${server.url.replace("http", "ws")}/api/games/${id}/live`;
      const socket = new WebSocket(url, { perMessageDeflate: false }).on("error", () => {});
      socket.on("message", ({ length }) => {
        [messages, bytes, heardAt] = [messages + 1, bytes + length, Date.now()];
      });
      const join = JSON.stringify({ type: "join", key, name: `Player ${index}` });
      socket.on("open", () => plays && socket.send(join));
      await once(socket, "open").catch(() => {});
      return socket;
    }

    const [cpu, memory] = [cpuMs(server), peakMegabytes(server)];
    const sockets = Promise.all(times(count, come));
    const settled = sockets.then(async () => {
      do await sleep(100);
      while (Date.now() - heardAt < QUIET_MS);
    });
    const longestMs = await longestMoveDuring(settled, move);
    return {
      connected: (await sockets).filter(({ readyState }) => readyState === WebSocket.OPEN).length,
      messages,
      "MB sent": (bytes / 1e6).toFixed(1),
      "CPU ms": cpuMs(server) - cpu,
      "MB added": peakMegabytes(server) - memory,
      "another game's longest move (ms)": longestMs,
    };
  });

console.table({
  "125 watchers": await crowdOf(125, false),
  "500 watchers": await crowdOf(500, false),
  "50 players": await crowdOf(50, true),
  "200 players": await crowdOf(200, true),
});
