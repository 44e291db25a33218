import { setTimeout as sleep } from "node:timers/promises";
import { playerOf, roomFilesOf, unknownId } from "../../server/crowd";
import { clientOf } from "../../server/http";
import { timed } from "../server/rig";
import { descriptorsOf, peakMegabytes, tally, times, withServer } from "./rig";

const statusOf = (answer) =>
  answer.then(
    ({ status }) => status,
    () => "cut off",
  );

/** 500 unknown ids and 100 creations under `ulimit -n 1024`, with one game in play. */
export const descriptors = () =>
  withServer({ descriptors: 1024 }, async (server) => {
    const client = clientOf(server);
    const game = (await client.post("/games", {})).body;
    const move = playerOf(client, game);
    const [reads, moves] = [[], []];
    for (let read = 0; read < 500; read++) {
      reads.push(await statusOf(client.get(`/games/${unknownId()}`)));
      if (read % 10 === 0) moves.push(await statusOf(move()));
    }
    const creations = await Promise.all(times(100, () => statusOf(client.post("/games", {}))));
    moves.push(await statusOf(move()));
    await sleep(25_000);
    return {
      reads: tally(reads),
      creations: tally(creations),
      moves: tally(moves),
      "files 25 s later": roomFilesOf(server.dataDir).length,
      "a creation then": await statusOf(client.post("/games", {})),
    };
  });

const [GAMES, LIFETIME_MS] = [7500, 120_000];

/** A start on 7,500 games that fell due while the server was off, against an empty one. */
export const overdue = () =>
  withServer({ env: { KEEP_DAYS: String(LIFETIME_MS / 86_400_000) } }, async (server) => {
    const { get, post } = clientOf(server);
    async function start(options?) {
      await server.kill();
      const answered = () => server.restart(options).then(() => get(`/games/${unknownId()}`));
      return Math.round(await timed(answered));
    }
    const emptyMs = await start();
    for (let made = 0; made < GAMES;) {
      if ((await post("/games", {})).status === 201) made++;
      else await sleep(1000);
    }
    // Asleep, the games are as they would be after months.
    await sleep(15_000);
    await server.kill();
    await sleep(LIFETIME_MS - 15_000);

    const files = roomFilesOf(server.dataDir).length;
    const limited = await start({ descriptors: 1024 }).catch(() => "no start");
    const dueMs = await start();
    await sleep(30_000);
    return {
      "first answer, empty (ms)": emptyMs,
      "with 7,500 due (ms)": dueMs,
      "and ulimit -n 1024 (ms)": limited,
      "peak MB": peakMegabytes(server),
      "descriptors after 30 s": descriptorsOf(server),
      "files before and after": [files, roomFilesOf(server.dataDir).length],
      "log (bytes)": server.output().length,
    };
  });
