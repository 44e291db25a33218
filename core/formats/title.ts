// Words above a board. Dropping a row as a title would change the board, so in doubt it is a row.
import { writtenCells, type Alphabet } from "./grid";
import { hasLetter, type Line } from "./lines";

/** A line that is no more slips than this from a row may be one. */
const MOST_SLIPS = 2;
const RUN_OF_LETTERS = /(?<![\p{L}\d])[\p{L}\uFFFD]+/gu;
/** One of these can be a whole word, as in Korean or Chinese. */
const SYLLABLE = /[\p{Lo}\uFFFD]/u;

const startOf = ({ text }: Line) => text.slice(0, 400).normalize("NFKC");

/** Whether a line cannot be meant as a row of the board that has the row `neighbour`. */
export function isTitle(line: Line, neighbour: Line | undefined, { symbols }: Alphabet): boolean {
  const text = startOf(line);
  if (!hasLetter(text)) return false;
  const isCell = (symbol: string) => symbols.has(symbol);
  const strangersIn = (some: Iterable<string>) =>
    new Set(Array.from(some).filter((symbol) => !isCell(symbol))).size;
  const hasWord = (text.match(RUN_OF_LETTERS) ?? []).some(
    (run) => SYLLABLE.test(run) || strangersIn(run) >= 2,
  );
  if (!neighbour) return hasWord;

  const width = writtenCells(neighbour).length;
  const marks = Array.from(text.replace(/[\s,;"]/g, ""));
  if (holdsRow(writtenCells(line), marks, width, isCell)) return false;

  // One wrong symbol that is used throughout, such as O for 0, is one slip.
  const strangers = strangersIn(marks);
  const cells = marks.filter(isCell).length;
  if (cells > 0 && cells >= width - 1 && strangers <= MOST_SLIPS) return false;
  const missing = width - marks.length;
  const slips = missing > 0 ? strangers + missing : Math.max(strangers, -missing);
  if (cells > 0) return hasWord && slips > MOST_SLIPS + Number(missing === 0);
  // All the letters of an old code page come as one and the same.
  return slips > MOST_SLIPS || (text.includes("\uFFFD") && missing !== 0);
}

/** Mostly cells, and about as many as a row has; or a whole row with a remark beside it. */
function holdsRow(
  written: readonly string[],
  marks: readonly string[],
  width: number,
  isCell: (symbol: string) => boolean,
): boolean {
  const isRow = (some: readonly string[]) => some.length === width && some.every(isCell);
  const isAboutAsWide = Math.abs(written.length - width) <= MOST_SLIPS;
  return (
    (isAboutAsWide && 2 * written.filter(isCell).length > Math.max(written.length, width)) ||
    (width > 1 && isRow(marks.slice(0, width))) ||
    (width > 2 && written.some((part) => isRow(Array.from(part))))
  );
}

export interface MineCount {
  line: number;
  count: number;
  /** It leaves out the flags and the mines that were hit, as a game's counter does. */
  areLeft: boolean;
}

const MINES = "(?:mines?|bombs?|지뢰(?: ?수)?)";
const LEFT = "(?:left|remaining)";
const COUNTS = [
  `(?<![a-z])${MINES}(?: ${LEFT})? ?[:=] ?(\\d{1,9})(?![\\d/])`,
  `^(?:남은 )?${MINES}(?: ${LEFT})? (\\d{1,9})개?$`,
  `지뢰 (\\d{1,9})개`,
  `(?<![\\d/])(\\d{1,9}) ${MINES}(?![a-z])`,
].map((pattern) => new RegExp(pattern, "i"));

/** What a line such as "Mines: 10" or "Expert, 99 mines" says. */
function mineCountIn(line: Line): (MineCount & { isAlone: boolean }) | undefined {
  const text = startOf(line)
    .replace(/[\s,;"]+/g, " ")
    .trim();
  const found = COUNTS.map((pattern) => pattern.exec(text)).find(Boolean);
  if (!found) return undefined;
  const areLeft = new RegExp(`\\b${LEFT}\\b|남은`, "i").test(text);
  return { line: line.number, count: Number(found[1]), areLeft, isAlone: found[0] === text };
}

/** The lines below a title, a count of the mines, or both. */
export function belowTitle(lines: readonly Line[], alphabet: Alphabet) {
  const counts = lines.slice(0, 2).map(mineCountIn);
  let stated: MineCount | undefined;
  let titles = 0;
  let above = 0;
  for (const count of counts) {
    const neighbour = lines[counts[above + 1] ? above + 2 : above + 1];
    if (!count?.isAlone && !isTitle(lines[above]!, neighbour, alphabet)) break;
    if (count ? stated : titles++) break;
    stated ??= count;
    above++;
  }
  return { body: lines.slice(above), stated };
}
