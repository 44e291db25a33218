import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import type { WorkerOptions } from "miniflare";
import { codeOf, Failure, messageOf } from "../failure";

// This file runs as part of dist/cli.js, beside the site and the Worker.
const DIST = fileURLToPath(new URL(".", import.meta.url));

export interface Launch {
  host: string;
  port: number;
  /** Without it, the games go with the server. */
  dataDir?: string;
  /** Takes each line that the Worker or its runtime prints. */
  log: (line: string) => void;
}

export interface LocalServer {
  port: number;
  stop: () => Promise<void>;
  /** Resolves when workerd has ended, for whatever reason. Miniflare does not start it again. */
  ended: Promise<void>;
}

type SavedOptions = Pick<WorkerOptions, "assets"> & { bindings: Record<string, string> };

/** Each of wrangler.toml's `[vars]` can be set in the environment. */
const withEnvironment = (vars: Record<string, string>) =>
  Object.fromEntries(Object.entries(vars).map(([name, set]) => [name, process.env[name] || set]));

/** Runs the built product on workerd. */
export async function launch({ host, port, dataDir, log }: Launch): Promise<LocalServer> {
  // Loaded late: it is slow to load, and a command that is given a server never needs it.
  const { Miniflare } = await import("miniflare");
  const worker = join(DIST, "worker");
  const saved: SavedOptions = JSON.parse(await readFile(join(worker, "bindings.json"), "utf8"));
  let onEnd: () => void;
  const ended = new Promise<void>((resolve) => (onEnd = resolve));
  // Held until the start has succeeded: workerd tells of a busy port with a stack trace.
  const held: string[] = [];
  let print = (line: string) => void held.push(line);
  const miniflare = new Miniflare({
    ...saved,
    // Storage is filed under this name, so it must never change.
    name: "edgesweeper",
    modulesRoot: worker,
    modules: [{ type: "ESModule", path: join(worker, "index.js") }],
    bindings: withEnvironment(saved.bindings),
    assets: { ...saved.assets, directory: join(DIST, "site") },
    durableObjectsPersist: dataDir,
    cf: false,
    host,
    port,
    handleRuntimeStdio: (...outputs: Readable[]) => {
      for (const input of outputs) {
        createInterface({ input })
          .on("line", (line) => print(line))
          .on("close", onEnd);
      }
    },
  });
  // Miniflare stops workerd on exit, SIGINT and SIGTERM, but not when the terminal is closed.
  process.once("SIGHUP", () => process.exit(129));

  try {
    const url = await miniflare.ready;
    held.forEach((line) => log(line));
    print = (line) => void log(line);
    return { port: Number(url.port || 80), stop: () => miniflare.dispose(), ended };
  } catch (error) {
    await miniflare.dispose().catch(() => {});
    if (codeOf(error) === "ERR_ADDRESS_IN_USE") {
      throw new Failure(`Port ${port} is in use. Choose another with --port or PORT.`);
    }
    held.forEach((line) => log(line));
    throw new Failure(`The server could not start on ${host}, port ${port}: ${messageOf(error)}`);
  }
}
