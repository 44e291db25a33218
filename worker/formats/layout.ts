import { allLines, hasLetter, headOf, type Head, type Input, type Line } from "./lines";
import { isHex, readMbfHex } from "./mbf";
import { playable, readMineGrid } from "./mines";
import { mineHeader } from "./position";
import { isRawvf, readRawvf } from "./rawvf";
import { refuse, type Result } from "./result";

/** Reads a text grid, MBF in hex or RAWVF into rows of `*` and `.` that can be played. */
export function readLayout(input: Input): Result<string[]> {
  const read = readRows(headOf(input));
  return read.ok ? playable(read.value) : read;
}

export const writeLayoutText = (rows: readonly string[]): string => `${rows.join("\n")}\n`;

function readRows(head: Head): Result<string[]> {
  if (isRawvf(head)) return readRawvf(head);
  const read = allLines(head);
  if (!read.ok) return read;
  const lines = read.value;
  if (isHex(lines)) return readMbfHex(lines);

  const body = isTitle(lines[0]) ? lines.slice(1) : lines;
  // A size makes a good title too, so it is a .mine header only where no mine follows.
  const header = lines.slice(0, 2).find(mineHeader);
  if (header && !head.text.includes("*")) {
    const reason = "this is a .mine position, which does not say where the mines are; analyze it";
    return refuse("not_a_layout", header.number, reason);
  }
  return isHex(body) ? readMbfHex(body) : readMineGrid(body);
}

const isTitle = (line: Line | undefined) =>
  line !== undefined && hasLetter(line.text) && !/[*.]/.test(line.text);
