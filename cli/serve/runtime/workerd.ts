import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import type { Miniflare, WorkerOptions } from "miniflare";
import { Failure, messageOf } from "../../failure";
import { WORKER_NAME } from "../data/workerd-files";
import { nextWorkerd, takeAlong } from "./watchdog";

// This file runs as part of dist/cli.js, beside the site and the Worker.
const DIST = fileURLToPath(new URL(".", import.meta.url));

export const RUNTIME_HOST = "127.0.0.1";

export interface Runtime {
  port: number;
  pid: number;
  stop: () => Promise<void>;
  /** Resolves when workerd has ended, for whatever reason. Miniflare does not start it again. */
  ended: Promise<unknown>;
}

type Vars = Record<string, string>;
type SavedOptions = Pick<WorkerOptions, "assets"> & { bindings: Vars };

/** Each of wrangler.toml's `[vars]` can be set in the environment. */
const withEnvironment = (vars: Vars) =>
  Object.fromEntries(Object.entries(vars).map(([name, set]) => [name, process.env[name] || set]));

/** Kilobytes of addresses in workerd's binary, and its notice that we have put an alarm off. */
const NOISE = /^stack: |despite AlarmManager mismatch/;

/** Runs the built product on workerd, on a free port that only this machine can reach. */
export async function startRuntime(
  dataDir: string | undefined,
  vars: Vars,
  log: (line: string) => void,
): Promise<Runtime> {
  // Loaded late: it is slow to load, and a command that is given a server never needs it.
  const { Miniflare } = await import("miniflare");
  const worker = join(DIST, "worker");
  const saved: SavedOptions = JSON.parse(await readFile(join(worker, "bindings.json"), "utf8"));
  // Held until the start has succeeded, so that a failure is one line.
  const held: string[] = [];
  let print = (line: string) => void held.push(line);
  const spawned = nextWorkerd().then((child) => {
    takeAlong(child);
    return { pid: child.pid!, ended: once(child, "exit") };
  });
  // Miniflare stops workerd on exit, SIGINT and SIGTERM, but not when the terminal is closed.
  process.once("SIGHUP", () => process.exit(129));

  let miniflare: Miniflare | undefined;
  const stop = async () => miniflare?.dispose();
  try {
    miniflare = new Miniflare({
      ...saved,
      name: WORKER_NAME,
      modulesRoot: worker,
      modules: [{ type: "ESModule", path: join(worker, "index.js") }],
      bindings: { ...withEnvironment(saved.bindings), ...vars, SELF_HOSTED: "1" },
      assets: { ...saved.assets, directory: join(DIST, "site") },
      durableObjectsPersist: dataDir,
      cf: false,
      host: RUNTIME_HOST,
      port: 0,
      handleRuntimeStdio: (...outputs: Readable[]) => {
        for (const input of outputs) {
          createInterface({ input }).on("line", (line) => NOISE.test(line) || print(line));
        }
      },
    });
    const { port } = await miniflare.ready;
    print = (line) => void log(line);
    held.forEach((line) => log(line));
    return { ...(await spawned), port: Number(port), stop };
  } catch (error) {
    await stop().catch(() => {});
    throw new Failure(`The server could not start: ${held.join(" ").trim() || messageOf(error)}`);
  }
}
