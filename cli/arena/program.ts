import { type ChildProcessByStdio, spawn } from "node:child_process";
import type { Readable, Writable } from "node:stream";
import { LIMITS } from "../../core/contract/limits";
import { codeOf, messageOf } from "../failure";
import { relayNotes } from "./notes";
import type { Bot } from "./orders";

/** A bot's own doing, worded to follow "it". */
export class Fault extends Error {}

/** The fault of having ended. */
export class Exit extends Fault {}

/** However short a turn may be, an interpreter needs time to start. */
const STARTING_MS = 5000;
const LEAVING_MS = 1000;
const HAS_GROUPS = process.platform !== "win32";

/** A running bot, which answers a line with a line. */
export class Program {
  hasAnswered = false;
  readonly #child: ChildProcessByStdio<Writable, Readable, Readable>;
  readonly #lines: AsyncGenerator<string, void>;
  /** Settles with how it ended. */
  readonly #ended: Promise<string>;
  readonly #notes: Promise<void>;

  constructor({ command, name }: Bot) {
    // In a group of its own, so that whatever the shell starts can be ended with it.
    const child = spawn(command, { shell: true, detached: HAS_GROUPS });
    this.#ended = new Promise((resolve) => {
      child.on("error", (error) => resolve(`could not be started (${messageOf(error)})`));
      child.on("exit", (code, signal) =>
        resolve(signal ? `was ended by ${signal}` : `exited with code ${code}`),
      );
    });
    // A bot that has gone is noticed by its silence.
    child.stdin.on("error", () => {});
    this.#lines = linesOf(child.stdout);
    this.#notes = relayNotes(child.stderr, name);
    this.#child = child;
  }

  /** Throws a `Fault` where there is no answer. */
  async ask(line: string, timeoutMs: number): Promise<string> {
    const ms = this.hasAnswered ? timeoutMs : Math.max(timeoutMs, STARTING_MS);
    const answer = await within(ms, this.#exchange(line));
    if (answer === undefined)
      throw new Fault(`gave no answer in ${ms / 1000} s (is its output flushed?)`);
    this.hasAnswered = true;
    return answer;
  }

  /** Closes its input, and gives it a moment to save what it wants to. */
  async dismiss(): Promise<void> {
    this.#child.stdin.end();
    await within(LEAVING_MS, this.#ended);
    await this.kill();
  }

  /** Ends it at once, and settles when its last notes are passed on. */
  async kill(): Promise<void> {
    const child = this.#child;
    try {
      if (HAS_GROUPS && child.pid) process.kill(-child.pid, "SIGKILL");
      else child.kill();
    } catch (error) {
      // The group is empty. macOS says EPERM where only its dead are left.
      if (codeOf(error) !== "ESRCH" && codeOf(error) !== "EPERM") throw error;
    }
    child.stdin.destroy();
    child.stdout.destroy();
    await within(LEAVING_MS, this.#notes);
    child.stderr.destroy();
  }

  async #exchange(line: string): Promise<string> {
    const written = new Promise((resolve) => this.#child.stdin.write(`${line}\n`, resolve));
    const [{ done, value }] = await Promise.all([this.#lines.next(), written]);
    if (done) throw new Exit(await this.#ended);
    return value;
  }
}

/** Reads only as far as it is asked to, so a bot that prints without end fills no memory. */
async function* linesOf(output: Readable): AsyncGenerator<string, void> {
  let rest = "";
  for await (const chunk of output.setEncoding("utf8")) {
    const lines = `${rest}${chunk}`.split("\n");
    rest = lines.pop()!;
    yield* lines;
    if (rest.length > LIMITS.bodyBytes)
      throw new Fault(`wrote a line of more than ${LIMITS.bodyBytes} characters`);
  }
}

/** Nothing, where the work takes longer. */
export function within<Value>(ms: number, work: Promise<Value>): Promise<Value | undefined> {
  return new Promise((resolve, reject) => {
    // An answer that came while this thread was kept waiting is read before the time counts as up.
    const timer = setTimeout(() => setImmediate(resolve, undefined), ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
