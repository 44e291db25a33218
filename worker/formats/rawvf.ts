import { falseClaim, type Claim } from "./header";
import { firstLines, tooLong, type Head, type Line } from "./lines";
import { dimensionsOf, readMineGrid } from "./mines";
import { refuse, type Result } from "./result";

// A replay may have any number of events, but its board comes long before this line.
const MAX_LINES = 1000;

const BOARD_LINE = /^[ \t\uFEFF]*board[ \t]*:[ \t]*$/im;
const SIZE_LINE = /^(width|height|mines)\s*:(.*)$/i;
/** `Events:`, an event with its time, or one without. */
const EVENT = /^([a-z]{3}|[-\d.,:]+\s+[a-z]{2})/i;

export const isRawvf = (head: Head): boolean => BOARD_LINE.test(head.text);

export function readRawvf(head: Head): Result<string[]> {
  const { lines, cut } = firstLines(head, MAX_LINES);
  const boardAt = lines.findIndex(({ text }) => BOARD_LINE.test(text));
  const rest = lines.slice(boardAt + 1);
  const eventsAt = rest.findIndex(({ text }) => EVENT.test(text));
  if (boardAt < 0 || (cut && eventsAt < 0)) return tooLong();

  const rows = eventsAt < 0 ? rest : rest.slice(0, eventsAt);
  if (rows.length === 0) {
    return refuse("empty", lines[boardAt]?.number ?? null, 'no row of cells follows "Board:"');
  }
  const grid = readMineGrid(rows);
  if (!grid.ok) return grid;
  return falseClaim(claimsOf(lines.slice(0, boardAt), grid.value)) ?? grid;
}

function claimsOf(header: readonly Line[], rows: readonly string[]): Claim[] {
  const { width, height, mines } = dimensionsOf(rows);
  const facts: Record<string, Pick<Claim, "name" | "actual">> = {
    width: { name: "width", actual: width },
    height: { name: "height", actual: height },
    mines: { name: "number of mines", actual: mines },
  };
  return header.flatMap(({ number, text }) => {
    const [, key = "", stated = ""] = SIZE_LINE.exec(text) ?? [];
    const fact = facts[key.toLowerCase()];
    return fact ? [{ ...fact, line: number, stated: stated.trim() }] : [];
  });
}
