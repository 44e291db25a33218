import { isLink, readBoardLink } from "./board-link";
import { falseClaim } from "./header";
import { allLines, headOf, type Head, type Input, type Line } from "./lines";
import { isHex, readMbfHex } from "./mbf";
import { dimensionsOf, LAYOUT, playable } from "./mines";
import { isMineHeader, seemsPosition } from "./position";
import { isRawvf, readRawvf } from "./rawvf";
import { refuse, type Result } from "./result";
import { isGameId, readGameId } from "./tatham";
import { readTextGrid } from "./text-grid";
import { belowTitle } from "./title";

/** Reads a layout in any of its text forms into rows of `*` and `.` that can be played. */
export function readLayout(input: Input): Result<string[]> {
  const head = headOf(input);
  if (isRawvf(head)) return checked(readRawvf(head));
  const lines = allLines(head);
  if (!lines.ok) return lines;
  const read = checked(readRows(lines.value, head));
  if (read.ok || !seemsPosition(lines.value)) return read;

  const header = lines.value.slice(0, 2).find(isMineHeader);
  const what = header ? "is a .mine position" : "seems to be a position";
  const reason = `this ${what}, which does not say where the mines are; analyze it`;
  return refuse("not_a_layout", header?.number ?? null, reason);
}

export const writeLayoutText = (rows: readonly string[]): string => `${rows.join("\n")}\n`;

const checked = (read: Result<string[]>) => (read.ok ? playable(read.value) : read);

function readRows(lines: readonly Line[], head: Head): Result<string[]> {
  const last = lines.length <= 2 ? lines.at(-1) : undefined;
  if (last && isGameId(last)) return readGameId(last);
  if (last && isLink(last)) return readBoardLink(last);

  if (isHex(lines)) return readBody(lines, head);
  const { body, stated } = belowTitle(lines, LAYOUT);
  const read = readBody(body, head);
  if (!read.ok || !stated || stated.areLeft) return read;
  const { mines: actual } = dimensionsOf(read.value);
  const claim = { line: stated.line, name: "number of mines", stated: `${stated.count}`, actual };
  return falseClaim([claim]) ?? read;
}

function readBody(body: readonly Line[], head: Head): Result<string[]> {
  if (!isHex(body)) return readTextGrid(body, head);
  const mbf = readMbfHex(body);
  if (mbf.ok || body.length === 1) return mbf;
  // Digits are hex too, so what makes a grid and no MBF is taken for a grid.
  const grid = readTextGrid(body, head);
  return grid.ok ? grid : mbf;
}
