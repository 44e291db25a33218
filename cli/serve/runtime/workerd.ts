import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import type { Miniflare } from "miniflare";
import { Failure, messageOf } from "../../failure";
import { SITE_FOLDER } from "../data/own-files";
import { WORKER_NAME } from "../data/workerd-files";
import { BUILT, savedOptions, type Vars } from "./release";
import { nextWorkerd, takeAlong } from "./watchdog";

export const RUNTIME_HOST = "127.0.0.1";

export interface Runtime {
  port: number;
  pid: number;
  stop: () => Promise<void>;
  /** Resolves when workerd has ended, for whatever reason. Miniflare does not start it again. */
  ended: Promise<unknown>;
}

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
  const saved = savedOptions();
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
      modulesRoot: BUILT.worker,
      modules: [{ type: "ESModule", path: join(BUILT.worker, "index.js") }],
      bindings: { ...withEnvironment(saved.bindings), ...vars, SELF_HOSTED: "1" },
      assets: { ...saved.assets, directory: dataDir ? join(dataDir, SITE_FOLDER) : BUILT.site },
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
