import { setTimeout as sleep } from "node:timers/promises";
import { HEAVY, loudGame, playerOf } from "../../server/crowd";
import { clientOf } from "../../server/http";
import { mark, median, timed } from "../server/rig";
import { cpuMs, longestMoveDuring, peakMegabytes, times, withServer } from "./rig";

/** Bodies of nearly 1 MiB that must be refused, each on a new server. */
export async function bodies() {
  const rows = {};
  for (const [name, path, body] of [
    ["500,000 numbers as a layout", "/games", { layout: times(500_000, () => 1) }],
    ["500,000 numbers as a board", "/analysis", { mines: 1, board: times(500_000, () => 1) }],
    ["100,000 numbers as a layout", "/games", { layout: times(100_000, () => 1) }],
    ["100,000 rows", "/games", { layout: times(100_000, () => ".*") }],
    ["340,000 objects", "/games", { layout: times(340_000, () => ({})) }],
  ]) {
    rows[name] = await withServer({}, async (server) => {
      const { post } = clientOf(server);
      await post(path, { layout: 1 });
      const [cpu, memory] = [cpuMs(server), peakMegabytes(server)];
      const { status } = await post(path, body);
      return { status, "CPU ms": cpuMs(server) - cpu, "MB added": peakMegabytes(server) - memory };
    });
  }
  return rows;
}

/** Twenty watchers of a game that sends each of them 30 MB. */
export async function stalled() {
  const run = (isReading) =>
    withServer({}, async (server) => {
      const client = clientOf(server);
      const { id, flood } = await loudGame(client);
      const watchers = await Promise.all(times(20, () => client.connect(`/games/${id}`)));
      for (const { socket } of watchers) {
        socket.removeAllListeners("message").on("error", () => {});
        if (!isReading) socket.pause();
      }
      const before = peakMegabytes(server);
      await flood(30);
      const after = peakMegabytes(server);
      for (const { socket } of watchers) socket.resume();
      await sleep(3000);
      const dropped = watchers.filter(({ socket }) => socket.readyState !== socket.OPEN).length;
      return { "MB before": before, "peak MB": after, dropped };
    });
  return { reading: await run(true), stalled: await run(false) };
}

/** Another player's longest wait while one address sends eight boards that cannot be found. */
export const heavy = () =>
  withServer({ env: { TRUST_PROXY: "1" } }, async (server) => {
    const sender = clientOf(server, "203.0.113.7");
    const rows = {};
    for (const [way, from] of [
      ["creation", "203.0.113.8"],
      ["move", "203.0.113.8"],
      ["socket", "203.0.113.8"],
      ["creation", "203.0.113.7"],
    ]) {
      const other = clientOf(server, from);
      const move = playerOf(other, (await other.post("/games", {})).body);
      const [alone, ...sends] = await Promise.all(times(9, () => HEAVY[way](sender)));
      const oneMs = Math.round(await timed(alone));
      const longestMs = await longestMoveDuring(Promise.all(sends.map((send) => send())), move);
      rows[`by ${way}, against ${from === "203.0.113.7" ? "the same" : "another"} address`] = {
        "one alone (ms)": oneMs,
        "longest move (ms)": longestMs,
        ratio: (longestMs / oneMs).toFixed(2),
      };
    }
    return rows;
  });

/** What a move costs the whole server, by HTTP and by socket. */
export const moves = () =>
  withServer({}, async (server) => {
    const client = clientOf(server);
    const game = (await client.post("/games", { level: "expert" })).body;
    const socket = await client.connect(`/games/${game.id}`);
    socket.send({ type: "join", key: game.key });
    await socket.drain();
    let ref = 0;
    async function bySocket() {
      socket.send({ type: "moves", ref: ++ref, moves: [mark(ref)] });
      while ((await socket.next()).ref !== ref);
    }
    const rows = {};
    const other = (await client.post("/games", { level: "expert" })).body;
    for (const [way, move] of Object.entries({ http: playerOf(client, other), socket: bySocket })) {
      const [cpu, took] = [cpuMs(server), []];
      // The rest keeps a socket below its limit of messages a second.
      while (took.push(await timed(move)) < 2000) await sleep(5);
      rows[way] = { "median ms": median(took).toFixed(2), "CPU ms": (cpuMs(server) - cpu) / 2000 };
    }
    return rows;
  });
