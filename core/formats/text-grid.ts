// A layout as a grid of text, in the ways that people and puzzle sets write one.
import { LIMITS } from "../contract/limits";
import { meaning, readGrid, writtenCells } from "./grid";
import { falseClaim } from "./header";
import { writtenLines, type Head, type Line } from "./lines";
import { dimensionsOf, hasTrueNumbers, readMineGrid } from "./mines";
import { ok, refuse, type Result } from "./result";
import { sizeLineOf, wrongSides, type SizeLine } from "./size-line";

const BITS = {
  symbols: new Map([...meaning("1", "*"), ...meaning("0", ".")]),
  legend: 'with no "*", a mine is "1" and a safe cell is "0"',
};

export function readTextGrid(lines: readonly Line[], head: Head): Result<string[]> {
  const size = sizeLineOf(lines);
  if (!size) return readCells(lines, head);
  const below = readCells(lines.slice(1), head);
  const fault = below.ok ? wrongSize(size, below.value) : below;
  if (size.fitsAsRow && isRow(size, lines, !fault)) return readCells(lines, head);
  return fault ?? below;
}

function wrongSize(size: SizeLine, rows: readonly string[]) {
  const { mines: actual } = dimensionsOf(rows);
  const stated = String(size.mines ?? actual);
  return (
    wrongSides(size, rows) ??
    falseClaim([{ line: size.line, name: "number of mines", stated, actual }])
  );
}

/** For a first line that could be a size or a row of numbers. */
function isRow(size: SizeLine, lines: readonly Line[], isTrueSize: boolean): boolean {
  const rows = lines.slice(0, LIMITS.side).map((line) => writtenCells(line).join(""));
  if (!isTrueSize) return !size.standsOut || hasTrueNumbers(rows);
  return !size.standsOut && /\d/.test(rows.slice(1).join("")) && hasTrueNumbers(rows);
}

function readCells(lines: readonly Line[], head: Head): Result<string[]> {
  if (lines.length > 1 && lines.every(({ text }) => /^[01\s,;"]+$/.test(text.normalize("NFKC")))) {
    return readGrid(lines, BITS);
  }
  const grid = readMineGrid(lines);
  const drawn = drawnLines(lines, head);
  const width = widest(drawn.map(({ text }) => text));
  const spaces = drawn.filter(({ text }) => text.length === width && text.trim() === "");
  if (grid.ok && spaces.length === 0) return grid;

  const texts = drawn.map(({ text }) => text);
  const rows =
    withSpacesAsCells(texts) ??
    (grid.ok ? undefined : withSpacesAsCells(texts.map((text) => text.trimEnd())));
  if (rows) return ok(rows);
  const within = spaces.find((line) => line !== drawn[0] && line !== drawn.at(-1));
  if (!within || !grid.ok) return grid;
  const reason = 'a row of spaces could be safe cells or a gap; write "." for each, or remove it';
  return refuse("empty_cell", within.number, reason);
}

const widest = (texts: readonly string[]) => Math.max(0, ...texts.map(({ length }) => length));

/** A space is a 0 only where all the numbers bear that out; elsewhere it is a gap. */
function withSpacesAsCells(texts: readonly string[]): string[] | undefined {
  const width = widest(texts);
  const rows = texts.map((text) => text.padEnd(width).replaceAll(" ", "0"));
  // A board that writes its noughts has no space for one: its short row is a slip.
  if (texts.some((text) => text.includes("0")) && !texts.every((text) => text.length === width))
    return undefined;
  const holds = width <= LIMITS.side && /^[*0-8]+$/.test(rows.join("")) && hasTrueNumbers(rows);
  return holds ? rows.map((row) => row.replace(/\d/g, ".")) : undefined;
}

/** The grid's lines with their spaces, and the full rows of spaces that adjoin them. */
function drawnLines(lines: readonly Line[], head: Head): Line[] {
  let from = (lines[0]?.number ?? 1) - 1;
  let to = lines.at(-1)?.number ?? 0;
  const written = writtenLines(head, to + LIMITS.side).map((text) => text.replace("\uFEFF", ""));
  const blankRow = " ".repeat(written[from]?.length ?? 0);
  const isSpaces = (text?: string) => blankRow !== "" && text === blankRow;
  while (isSpaces(written[from - 1])) from--;
  while (isSpaces(written[to])) to++;
  if (to - from > LIMITS.side) return [];
  const drawn = written.slice(from, to).map((text, index) => ({ number: from + index + 1, text }));
  return drawn.some(({ text }) => text.length > 2 * LIMITS.side) ? [] : drawn;
}
