import { createInterface } from "node:readline";
import { plain } from "./plain";

const MAX_LINE_LENGTH = 200;

class InputEnded extends Error {}

/** Prompts, and gives the answer in lower case with its spaces tidied. */
export type Ask = (prompt: string) => Promise<string>;

/** With no prompt, settles if a wanted line is typed before the signal. Other lines are kept. */
export type Overhear = (isWanted: (line: string) => boolean, signal: AbortSignal) => Promise<void>;

function tidied(typed: string): string {
  const cut = typed.length > MAX_LINE_LENGTH ? `${typed.slice(0, MAX_LINE_LENGTH)}…` : typed;
  return cut.replace(/\s+/g, " ").trim();
}

const meaningOf = (line: string) => line.normalize("NFKC").toLowerCase();

/** Holds a dialogue, which ends quietly where the input does. */
export async function converse(
  talk: (ask: Ask, overhear: Overhear) => Promise<void>,
): Promise<void> {
  // The terminal's own line editing is enough, and readline's would write escape codes.
  const input = createInterface({ input: process.stdin, terminal: false });
  const lines = input[Symbol.asyncIterator]();
  const { isTTY } = process.stdin;
  const read = () => lines.next().then(({ done, value }) => (done ? undefined : tidied(value)));
  /** Lines that were looked at, and that no prompt has taken yet. */
  const ahead: Promise<string | undefined>[] = [];

  const ask: Ask = async (prompt) => {
    process.stdout.write(prompt);
    const line = await (ahead.shift() ?? read());
    if (line === undefined) {
      if (!prompt.endsWith("\n")) console.log();
      throw new InputEnded();
    }
    // No terminal shows what a pipe types, so show it here, and the run reads the same.
    if (!isTTY) console.log(plain(line));
    return meaningOf(line);
  };

  const overhear: Overhear = async (isWanted, signal) => {
    // A pipe's lines are all there from the start, and each must wait for its turn.
    for (let at = 0; at === 0 || isTTY; at++) {
      const line = await (ahead[at] ??= read());
      if (line === undefined || signal.aborted) break;
      if (isWanted(meaningOf(line))) return;
    }
    return new Promise(() => {});
  };

  try {
    await talk(ask, overhear);
  } catch (error) {
    if (!(error instanceof InputEnded)) throw error;
  } finally {
    input.close();
    process.stdin.destroy();
  }
}
