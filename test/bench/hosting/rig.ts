import { readdirSync, readFileSync } from "node:fs";
import { COMMAND, startServer } from "../../support/server";
import { timed } from "../server/rig";

/** Runs the work on a server of its own. SERVE_CLI names another build's cli.js, to compare with. */
export async function withServer(options, work) {
  const command = [process.execPath, process.env.SERVE_CLI ?? COMMAND, "serve"];
  const server = await startServer({ command, ...options });
  try {
    return await work(server);
  } catch (cause) {
    throw new Error(`The server's last words:\n${server.output().slice(-2000)}`, { cause });
  } finally {
    await server.stop();
  }
}

const sumOver = (server, read) =>
  Object.values(server.pids()).reduce(
    (sum, pid) => sum + read((name) => readFileSync(`/proc/${pid}/${name}`, "utf8")),
    0,
  );

/** The most that Node and workerd have each held so far, together. */
export const peakMegabytes = (server) =>
  Math.round(sumOver(server, (file) => Number(/VmHWM:\s+(\d+)/.exec(file("status"))[1])) / 1024);

export const cpuMs = (server) =>
  sumOver(server, (file) => {
    const [user, system] = file("stat").split(" ").slice(13, 15).map(Number);
    return 10 * (user + system);
  });

export const descriptorsOf = (server) => readdirSync(`/proc/${server.pids().workerd}/fd`).length;

/** The longest that one move after another had to wait, for as long as the work went on. */
export async function longestMoveDuring(work, move) {
  let [isDone, longest] = [false, 0];
  const done = work.finally(() => (isDone = true));
  while (!isDone) {
    longest = Math.max(longest, await timed(move));
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  await done;
  return Math.round(longest);
}

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export function tally(values) {
  const counts = {};
  for (const value of values) counts[value] = (counts[value] ?? 0) + 1;
  return counts;
}
