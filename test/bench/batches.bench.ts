// The Worker's own share of the largest requests: its real code, with rooms that answer at once.
import { app } from "../../worker/api/app";
import { OPERATIONS } from "../../worker/api/operations";
import { LIMITS } from "../../core/contract/limits";
import { secureRandomFrom } from "../../core/random/sources";
import { drawKey, gameIdOf } from "../../core/random/tokens";
import { mark, median } from "./server/rig";

const ROUNDS = 30;

const key = drawKey(secureRandomFrom(crypto));
const id = gameIdOf(key);
const moves = Array.from({ length: LIMITS.batchMoves }, (_, index) => mark(index));
const commands = moves.map((move, index) => ({
  type: "click",
  ...move,
  button: "right",
  client: "a-tab-of-a-player",
  ref: index + 1,
  at: Date.now(),
}));
const report = { playerId: "a-player", now: Date.now(), commands };
const REQUESTS = {
  createGame: ["/games", { moves }],
  playMoves: [`/games/${id}/moves`, moves],
  uploadGame: [`/games/${id}/upload`, { ...report, game: {} }],
  reportToGame: [`/games/${id}/report`, report],
};

/** A call to a room copies its arguments, at the Worker's cost. */
async function answer(...given) {
  structuredClone(given);
  return { ok: true, value: { id, url: "", board: [] } };
}
const env = { GAMES: { getByName: () => new Proxy({}, { get: () => answer }) } };

async function cpuMsOf(path, body) {
  const headers = { Authorization: `Bearer ${key}`, "Content-Length": `${body.length}` };
  const request = new Request(`http://localhost/api${path}`, { method: "POST", headers, body });
  const before = process.cpuUsage();
  const response = await app.fetch(request, env);
  const { user, system } = process.cpuUsage(before);
  if (!response.ok) throw new Error(await response.text());
  return (user + system) / 1000;
}

async function timesOf(path, body) {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) times.push(await cpuMsOf(path, body));
  return { median: median(times), most: Math.max(...times) };
}

// Node loads its Request and Response when they are first used.
await cpuMsOf("/games", "{}");
const rows = {};
for (const [name, [path, json]] of Object.entries(REQUESTS)) {
  const body = JSON.stringify(json);
  const asBuilt = await timesOf(path, body);
  delete OPERATIONS.find((operation) => operation.name === name).handleLargeBatch;
  const inWorker = await timesOf(path, body);
  rows[name] = {
    kB: Math.round(body.length / 1000),
    ms: asBuilt.median.toFixed(2),
    "most ms": asBuilt.most.toFixed(1),
    "if it validated: ms": inWorker.median.toFixed(2),
    "if it validated: most ms": inWorker.most.toFixed(1),
    ratio: (asBuilt.median / inWorker.median).toFixed(2),
  };
}
console.log(
  `The Worker's CPU time for ${LIMITS.batchMoves} moves, in Node; ${ROUNDS} requests each`,
);
console.table(rows);
