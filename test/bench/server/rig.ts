import { mkdtemp, readFile, rm } from "node:fs/promises";
import { Agent, request } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import * as esbuild from "esbuild";
import { Miniflare } from "miniflare";
import { flag, question } from "../../support/moves";

/** The built product and the bare route, in one workerd with the product's own routing and bindings. */
export async function startRig(gameClass = "GameRoom", partyClass = "PartyRoom", others = {}) {
  const { outputFiles } = await esbuild.build({
    entryPoints: ["test/bench/server/bare-worker.ts"],
    alias: { product: "./dist/worker/index.js" },
    external: ["cloudflare:*"],
    bundle: true,
    format: "esm",
    write: false,
  });
  const saved = JSON.parse(await readFile("dist/worker/bindings.json", "utf8"));
  const dataDir = await mkdtemp(join(tmpdir(), "edgesweeper-bench-"));
  const miniflare = new Miniflare({
    ...saved,
    name: "bench",
    modules: [{ type: "ESModule", path: "bench.js", contents: outputFiles[0].text }],
    assets: { ...saved.assets, directory: resolve("dist/site") },
    durableObjects: {
      ...saved.durableObjects,
      GAMES: { className: gameClass, useSQLite: true },
      PARTIES: { className: partyClass, useSQLite: true },
      ...Object.fromEntries(
        Object.entries(others).map(([name, className]) => [name, { className, useSQLite: true }]),
      ),
      BARE: { className: "BareRoom", useSQLite: true },
    },
    durableObjectsPersist: dataDir,
    cf: false,
    host: "127.0.0.1",
    port: 0,
  });
  const { port } = await miniflare.ready;
  // workerd closes a connection that has been idle for 5 s, so ours are dropped before that.
  const agent = new Agent({ keepAlive: true, timeout: 2000 });

  /** Any answer but a success stops the benchmark. */
  const post = (path, body, key?) =>
    new Promise((answered, failed) => {
      const headers = key ? { Authorization: `Bearer ${key}` } : {};
      const sent = request(
        { host: "127.0.0.1", port, agent, method: "POST", path: `/api${path}`, headers },
        (response) => {
          let text = "";
          response.setEncoding("utf8").on("data", (chunk) => (text += chunk));
          response.on("end", () =>
            response.statusCode < 300 ? answered(JSON.parse(text)) : failed(new Error(text)),
          );
        },
      );
      sent.on("error", failed).end(JSON.stringify(body));
    });

  async function stop() {
    agent.destroy();
    await miniflare.dispose();
    await rm(dataDir, { recursive: true, force: true });
  }

  return {
    port,
    post,
    bare: (id) => post(`/bare/write/${id}`, mark(0), "no-key-is-needed-here0"),
    stop,
  };
}

/** A move that changes something whenever the count rises by one. */
export const mark = (count) => (count % 2 ? flag : question)(0, 0);

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];

/** The median time of each kind of work. They take turns, so that a slow moment hits them all. */
export async function medians(rounds, works) {
  const times = works.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, work] of works.entries()) times[index].push(await timed(() => work(round)));
  }
  return times.map(median);
}

export const row = (time, base, target = "") => ({
  ms: time.toFixed(2),
  "against (ms)": base.toFixed(2),
  ratio: (time / base).toFixed(2),
  target,
});
