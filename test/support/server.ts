import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** The built command. Tests and benchmarks all run from the project's root. */
export const COMMAND = resolve("dist/cli.js");

export interface ServerOptions {
  env?: Record<string, string>;
  /** What to run in place of the built `edgesweeper serve`, and where. */
  command?: string[];
  cwd?: string;
  /** A limit on open files, as `ulimit -n` sets it. */
  descriptors?: number;
}

/** The same command line, under one of the shell's limits. */
export const limited = (limit: string, argv: string[]) => [
  "sh",
  "-c",
  `ulimit ${limit} && exec "$@"`,
  "sh",
  ...argv,
];

/** Runs `edgesweeper serve` on a free port, with a data folder that `stop` removes. */
export async function startServer(options: ServerOptions = {}) {
  const dataDir = await mkdtemp(join(tmpdir(), "edgesweeper-test-"));
  const removeData = () => rm(dataDir, { recursive: true, force: true, maxRetries: 5 });
  let running = await run(options, dataDir, "0").catch(async (error) => {
    await removeData();
    throw error;
  });
  const { url } = running;
  return {
    url,
    dataDir,
    /** All that the server has printed since it last started. */
    output: () => running.output(),
    /** The process of the command, and that of its workerd. Linux only. */
    pids: () => ({ node: running.pid, workerd: workerdOf(running.pid) }),
    /** SIGKILL for the whole process group, as in a crash. */
    kill: () => running.end("SIGKILL"),
    /** Stops the server if it still runs, and starts it on the same port and data. */
    async restart(changes: ServerOptions = {}) {
      await running.end("SIGTERM");
      running = await run({ ...options, ...changes }, dataDir, new URL(url).port);
    },
    async stop() {
      await running.end("SIGTERM");
      await removeData();
    },
  };
}

async function run(options: ServerOptions, dataDir: string, port: string) {
  const { env, cwd, descriptors, command = [process.execPath, COMMAND, "serve"] } = options;
  const [program, ...args] = descriptors ? limited(`-n ${descriptors}`, command) : command;
  const child = spawn(program, args, {
    cwd,
    // A killed server cannot clear its temporary files, so they go where `stop` will.
    env: { ...process.env, PORT: port, DATA_DIR: dataDir, TMPDIR: dataDir, ...env },
    stdio: ["ignore", "pipe", "pipe"],
    detached: true,
  });
  const closed = once(child, "close");
  const killGroup = () => signalGroup(child.pid, "SIGKILL");
  process.once("exit", killGroup);

  let output = "";
  const url = await new Promise<string>((found, failed) => {
    const collect = (text: string) => {
      output += text;
      const address = /Edgesweeper is at (\S+)\n/.exec(output)?.[1];
      if (address) found(address);
    };
    child.stdout.setEncoding("utf8").on("data", collect);
    child.stderr.setEncoding("utf8").on("data", collect);
    closed.then(() => failed(new Error(`The server did not start:\n${output}`)), failed);
  });

  let ended: Promise<void> | undefined;
  async function end(signal: NodeJS.Signals) {
    process.off("exit", killGroup);
    signalGroup(child.pid, signal);
    await closed;
    await untilClosed(url);
  }
  return {
    url,
    pid: child.pid,
    output: () => output,
    end: (signal: NodeJS.Signals) => (ended ??= end(signal)),
  };
}

export function workerdOf(parent: number): number {
  const children = readFileSync(`/proc/${parent}/task/${parent}/children`, "utf8").match(/\d+/g);
  const workerd = children?.find(
    (pid) => readFileSync(`/proc/${pid}/comm`, "utf8") === "workerd\n",
  );
  if (!workerd) throw new Error(`Process ${parent} has no workerd.`);
  return Number(workerd);
}

function signalGroup(pid: number, signal: NodeJS.Signals) {
  try {
    process.kill(-pid, signal);
  } catch (error) {
    if (error.code !== "ESRCH") throw error;
  }
}

/** Waits until nothing listens at the address: workerd may outlive its parent by a moment. */
export async function untilClosed(url: string) {
  const { hostname, port } = new URL(url);
  for (;;) {
    const socket = connect(Number(port), hostname);
    const refused = await once(socket, "connect").then(
      () => false,
      () => true,
    );
    socket.destroy();
    if (refused) return;
    await sleep(10);
  }
}
