// How long a move takes to reach the last of 100 watchers, against a single one.
import { once } from "node:events";
import { WebSocket } from "ws";
import { mark, medians, row, startRig } from "./server/rig";

const rig = await startRig();
const sockets = [];

async function connect(id) {
  const socket = new WebSocket(`ws://127.0.0.1:${rig.port}/api/games/${id}/live`, {
    perMessageDeflate: false,
  });
  sockets.push(socket);
  await once(socket, "open");
  return socket;
}

/** Two ways to make a move, each of which ends when every watcher has its change. */
async function watchedBy(count) {
  const { id, key } = await rig.post("/games", { level: "expert" });
  let [moves, waiting, reached] = [0, 0, () => {}];
  for (let watcher = 0; watcher < count; watcher++) {
    (await connect(id)).on(
      "message",
      (data) => data.includes('"change"') && --waiting === 0 && reached(),
    );
  }
  const player = await connect(id);
  player.send(JSON.stringify({ type: "join", key }));
  const seenByAll = () => new Promise((resolve) => ([waiting, reached] = [count, resolve]));
  return {
    socket() {
      player.send(JSON.stringify({ type: "moves", ref: ++moves, moves: [mark(moves)] }));
      return seenByAll();
    },
    http: () => Promise.all([seenByAll(), rig.post(`/games/${id}/moves`, mark(++moves), key)]),
  };
}

try {
  const [one, hundred] = [await watchedBy(1), await watchedBy(100)];
  const rows = {};
  for (const way of ["http", "socket"]) {
    // The rest keeps a socket below its limit of messages a second.
    const works = [one[way], hundred[way], () => new Promise((resolve) => setTimeout(resolve, 5))];
    await medians(200, works);
    const [few, many] = await medians(500, works);
    rows[`a move sent by ${way}`] = row(many, few, "3");
  }
  console.log("Median time to the last of 100 watchers, against one watcher");
  console.table(rows);
} finally {
  for (const socket of sockets) socket.terminate();
  await rig.stop();
}
