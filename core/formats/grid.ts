import { LIMITS } from "../contract/limits";
import type { Line } from "./lines";
import { ok, counted, quoted, refuse, type Result } from "./result";

export interface Alphabet {
  /** What each symbol that may be written stands for. */
  symbols: ReadonlyMap<string, string>;
  /** The same in words, for a refusal. */
  legend: string;
}

export const meaning = (symbols: string, meant?: string): [string, string][] =>
  Array.from(symbols, (symbol) => [symbol, meant ?? symbol]);

const MAX_LINE_LENGTH = 20 * LIMITS.side;
const SEPARATOR = /[,;\t]/;

interface Row {
  cells: string;
  /** How many empty columns of a spreadsheet come before the first cell. */
  margin: number;
}

/** Reads a line a row into a rectangle of the alphabet's meanings. */
export function readGrid(lines: readonly Line[], alphabet: Alphabet): Result<string[]> {
  const rows: string[] = [];
  let first: Row | undefined;
  for (const line of lines) {
    const read = readRow(line, alphabet);
    if (!read.ok) return read;
    const { cells, margin } = read.value;
    first ??= read.value;
    if (margin !== first.margin) return emptyCell(margin > first.margin ? line : lines[0]);
    if (cells.length !== first.cells.length) {
      const reason = `this row has ${counted(cells.length, "cell")}, but the first has ${first.cells.length}`;
      return refuse("ragged", line.number, reason);
    }
    if (rows.push(cells) > LIMITS.side) {
      return refuse("bad_size", line.number, `a board has at most ${LIMITS.side} rows`);
    }
  }
  return rows.length > 0 ? ok(rows) : refuse("empty", null, "there is no row of cells");
}

function readRow(line: Line, { symbols, legend }: Alphabet): Result<Row> {
  if (line.text.length > MAX_LINE_LENGTH) return tooWide(line);
  const { written, margin } = split(line.text);
  let cells = "";
  for (const symbol of written) {
    if (symbol === "") return emptyCell(line);
    const cell = symbols.get(symbol);
    if (cell === undefined) {
      return refuse("unknown_symbol", line.number, `${quoted(symbol)} is no cell; ${legend}`);
    }
    cells += cell;
  }
  return cells.length > LIMITS.side ? tooWide(line) : ok({ cells, margin });
}

function split(given: string): { written: string[]; margin: number } {
  // NFKC undoes what editors and input methods make of our symbols, such as "…" and "＊".
  const text = given.normalize("NFKC");
  const fields = text.split(SEPARATOR).map((field) => unquoted(field.trim()));
  const margin = fields.findIndex(Boolean);
  const filled = fields.slice(margin, fields.findLastIndex(Boolean) + 1);
  if (filled.length > 1) return { written: filled, margin };
  const row = filled[0] ?? "";
  return { written: row.includes(" ") ? row.split(/ +/) : Array.from(row), margin };
}

/** A line's cells as they were written, whatever they mean. */
export const writtenCells = ({ text }: Line): string[] =>
  split(text.slice(0, MAX_LINE_LENGTH)).written;

const unquoted = (field: string) =>
  field.length > 1 && field.startsWith('"') && field.endsWith('"') ? field.slice(1, -1) : field;

const emptyCell = (line: Line | undefined) =>
  refuse("empty_cell", line?.number ?? null, "a cell of this row is empty");

const tooWide = (line: Line) =>
  refuse("bad_size", line.number, `a row has at most ${LIMITS.side} cells`);
