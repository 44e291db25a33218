import type { Readable } from "node:stream";
import { stripVTControlCharacters } from "node:util";
import { aside } from "../terminal/aside";

/** A line that gets longer is passed on in parts. */
const LONGEST_LINE = 65_536;

/** Passes a bot's standard error on to ours under its name, no faster than ours is read. */
export async function relayNotes(notes: Readable, name: string): Promise<void> {
  const labelled = (line: string) =>
    aside(`[${name}] ${stripVTControlCharacters(line).replaceAll("\t", "    ").trimEnd()}`);
  const write = (lines: string[]) =>
    new Promise((written) => process.stderr.write(lines.map(labelled).join(""), written));
  let rest = "";
  try {
    for await (const chunk of notes.setEncoding("utf8")) {
      const lines = `${rest}${chunk}`.split("\n");
      rest = lines.at(-1)!.length > LONGEST_LINE ? "" : lines.pop()!;
      if (lines.length > 0) await write(lines);
    }
  } catch {
    // We closed it, since something that the bot had started held it open.
  }
  if (rest) await write([rest]);
}
