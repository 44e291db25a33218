import { createInterface } from "node:readline";
import { plain } from "./plain";

const MAX_LINE_LENGTH = 200;

class InputEnded extends Error {}

/** Prompts, and gives the answer in lower case with its spaces tidied. */
export type Ask = (prompt: string) => Promise<string>;

/** Holds a dialogue, which ends quietly where the input does. */
export async function converse(talk: (ask: Ask) => Promise<void>): Promise<void> {
  // The terminal's own line editing is enough, and readline's would write escape codes.
  const input = createInterface({ input: process.stdin, terminal: false });
  const lines = input[Symbol.asyncIterator]();

  const ask: Ask = async (prompt) => {
    process.stdout.write(prompt);
    const { done, value } = await lines.next();
    if (done) {
      if (!prompt.endsWith("\n")) console.log();
      throw new InputEnded();
    }
    const cut = value.length > MAX_LINE_LENGTH ? `${value.slice(0, MAX_LINE_LENGTH)}…` : value;
    const line = cut.replace(/\s+/g, " ").trim();
    // No terminal shows what a pipe types, so show it here, and the run reads the same.
    if (!process.stdin.isTTY) console.log(plain(line));
    return line.normalize("NFKC").toLowerCase();
  };

  try {
    await talk(ask);
  } catch (error) {
    if (!(error instanceof InputEnded)) throw error;
  } finally {
    input.close();
    process.stdin.destroy();
  }
}
