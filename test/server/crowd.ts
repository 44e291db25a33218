// Ways to put a server under strain, for tests in small numbers and benchmarks in large.
import { randomBytes } from "node:crypto";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { flag, open, question } from "../support/moves";

export const unknownId = () => randomBytes(9).toString("hex").slice(1);

export const roomFilesOf = (dataDir, kind = "GameRoom") =>
  readdirSync(join(dataDir, `edgesweeper-${kind}`)).filter((name) => !name.startsWith("metadata"));

/** Each call makes a move that changes something, and gives the answer. */
export function playerOf(client, { id, key }) {
  let moves = 0;
  return () => client.post(`/games/${id}/moves`, (++moves % 2 ? flag : question)(0, 0), key);
}

/** A game of 100×100, whose every pause sends each watcher the whole board, which is 10 kB. */
export async function loudGame({ post }) {
  const request = { height: 100, width: 100, mines: 2000, moves: open(0, 0) };
  const { id, key } = (await post("/games", request)).body;
  async function flood(megabytes) {
    for (let pause = 1; pause <= 100 * megabytes; pause++) {
      await post(`/games/${id}/pause`, { paused: pause % 2 === 1 }, key);
    }
  }
  return { id, flood };
}

/** The search for this board runs to the end of its budget. */
/** Two rows with an odd number of mines always hold a coin toss, so the search spends all it may. */
const IMPOSSIBLE = { height: 2, width: 100, mines: 71, grade: "hard" };

/** Each way prepares one heavy request, and gives what sends it and tells its problem code. */
export const HEAVY = {
  async creation({ post }) {
    return async () => (await post("/games", { ...IMPOSSIBLE, moves: open(1, 1) })).body.code;
  },
  async move({ post }) {
    const { id, key } = (await post("/games", IMPOSSIBLE)).body;
    return async () => (await post(`/games/${id}/moves`, open(1, 1), key)).body.code;
  },
  async socket({ post, connect }) {
    const { id, key } = (await post("/games", IMPOSSIBLE)).body;
    const socket = await connect(`/games/${id}`);
    socket.send({ type: "join", key });
    await socket.drain();
    return async () => {
      socket.send({ type: "moves", ref: 1, moves: [open(1, 1)] });
      const { problem } = await socket.next();
      socket.close();
      return problem.code;
    };
  },
};
