import { falseClaim, type Claim } from "./header";
import { firstLines, tooLong, type Head, type Line } from "./lines";
import { dimensionsOf, readMineGrid } from "./mines";
import { mapped, ok, refuse, type Result } from "./result";

// A replay may have any number of events, but its board comes long before this line.
const MAX_LINES = 1000;

export const BOARD_LINE = /^[ \t\uFEFF]*board[ \t]*:[ \t]*$/im;
const SIZE_LINE = /^(width|height|mines)\s*:(.*)$/i;
/** `Events:`, an event with its time, or one without. */
const EVENT = /^([a-z]{3}|[-\d.,:]+\s+[a-z]{2})/i;

/** Some writers leave "Board:" out, and are known by their header. */
const HEADER_LINE = /^[ \t\uFEFF]*(rawvf_version|width)[ \t]*:/im;
const FIRST_ROW = /^[*0]+$/;

export const isRawvf = ({ text }: Head): boolean =>
  BOARD_LINE.test(text) || (HEADER_LINE.test(text) && /^[ \t]*height[ \t]*:/im.test(text));

export interface RawvfHead {
  header: Line[];
  layout: string[];
  /** The number of the board's last line. */
  end: number;
}

export const readRawvf = (head: Head): Result<string[]> =>
  mapped(readRawvfHead(head), ({ layout }) => layout);

export function readRawvfHead(head: Head): Result<RawvfHead> {
  const { lines, cut } = firstLines(head, MAX_LINES);
  const labelAt = lines.findIndex(({ text }) => BOARD_LINE.test(text));
  const boardAt = labelAt < 0 ? lines.findIndex(({ text }) => FIRST_ROW.test(text)) : labelAt + 1;
  if (boardAt < 0) {
    return cut ? tooLong() : refuse("empty", null, "no row of cells follows this RAWVF header");
  }
  const rest = lines.slice(boardAt);
  const another = rest.find(({ text }) => BOARD_LINE.test(text)) ?? lines.find(statesRounds);
  if (another) return severalBoards(another.number);
  const eventsAt = rest.findIndex(({ text }) => EVENT.test(text));
  if (cut && eventsAt < 0) return tooLong();

  const rows = eventsAt < 0 ? rest : rest.slice(0, eventsAt);
  const end = rows.at(-1)?.number;
  if (!end)
    return refuse("empty", lines[labelAt]?.number ?? null, 'no row of cells follows "Board:"');
  const grid = readMineGrid(rows);
  if (!grid.ok) return grid;
  const header = lines.slice(0, boardAt);
  return falseClaim(claimsOf(header, grid.value)) ?? ok({ header, layout: grid.value, end });
}

const statesRounds = ({ text }: Line) => Number(/^rounds\s*:(.*)/i.exec(text)?.[1]) > 1;

export const severalBoards = (line: number) =>
  refuse("several_boards", line, "this is a replay of several boards, but a game has one");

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
