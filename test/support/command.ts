import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";
import { COMMAND } from "./server";

/** Python gives a pseudo-terminal with no native module to build. */
const ON_A_TERMINAL = [
  "python3",
  "-c",
  "import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))",
];

/** Whether to skip a test that needs a program; in CI, which sets REQUIRE_TOOLS, never. */
export function lacks(program: string, flag = "--version"): boolean {
  const missing = !process.env.REQUIRE_TOOLS && spawnSync(program, [flag]).status !== 0;
  if (missing) console.warn(`THE TESTS THAT NEED ${program} WERE SKIPPED: it is not on PATH.`);
  return missing;
}

interface Options {
  env?: Record<string, string>;
  cwd?: string;
  terminal?: boolean;
}

/** Starts a program that a test can talk to, and that ends with the test at the latest. */
export function start(argv: string[], { env, cwd, terminal }: Options = {}) {
  const [program, ...args] = terminal ? [...ON_A_TERMINAL, ...argv] : argv;
  const usual = { LC_ALL: "C.UTF-8", NO_COLOR: "", TERM: "xterm" };
  const child = spawn(program, args, { cwd, env: { ...process.env, ...usual, ...env } });
  onTestFinished(() => void child.kill());
  const printed = { stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => (printed.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (printed.stderr += text));
  // A program may rightly end before it has read all that it was sent.
  child.stdin.on("error", () => {});
  const ended = once(child, "close").then(([code]) => ({ code, ...printed }));

  let read = 0;
  /** Waits for a text after the last one that was waited for, and gives all output so far. */
  async function sees(text: string) {
    while (!printed.stdout.includes(text, read)) {
      const news = await Promise.race([once(child.stdout, "data"), ended]);
      if ("code" in news) throw new Error(`It ended before "${text}": ${JSON.stringify(news)}`);
    }
    read = printed.stdout.indexOf(text, read) + text.length;
    return printed.stdout;
  }

  return {
    pid: child.pid,
    ended,
    sees,
    stderr: () => printed.stderr,
    signal: (signal: NodeJS.Signals) => child.kill(signal),
    type: (keys: string) => child.stdin.write(keys),
    async answer(prompt: string, line: string) {
      await sees(prompt);
      child.stdin.write(`${line}\n`);
    },
    /** Sends the rest of its input, and waits for its end. */
    finish(input: string | Uint8Array = "") {
      child.stdin.end(input);
      return ended;
    },
  };
}

export const edgesweeper = (args: string[], options?: Options) =>
  start([process.execPath, COMMAND, ...args], options);
