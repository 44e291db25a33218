import { ok, refuse, type Result } from "./result";

/** One text, or its lines. */
export type Input = string | readonly string[];

export interface Line {
  number: number;
  text: string;
}

// The largest board in its longest form, hex MBF with a mine a line, fits both.
const MAX_CHARACTERS = 100_000;
const MAX_LINES = 11_000;

export const LINE_END = /\r\n|[\n\r\u0085\u2028\u2029]/;
const BLANK = /^[\s,;"]*$/;
const FENCE = /^(```|~~~)/;

/** The start of the input, and whether more follows. Nothing past it is ever looked at. */
export interface Head {
  text: string;
  cut: boolean;
}

export function headOf(input: Input): Head {
  const whole = typeof input === "string";
  const text = whole ? input : input.slice(0, MAX_LINES + 1).join("\n");
  return { text: text.slice(0, MAX_CHARACTERS), cut: text.length > MAX_CHARACTERS };
}

/** The first lines as they were written, with their white space. */
export const writtenLines = (head: Head, most: number): string[] => head.text.split(LINE_END, most);

/** The lines that hold something, out of the first `most`. */
export function firstLines(head: Head, most: number): { lines: Line[]; cut: boolean } {
  const texts = writtenLines(head, most + 1);
  const lines: Line[] = [];
  for (const [index, given] of texts.entries()) {
    const text = given.trim();
    if (!BLANK.test(text) && !FENCE.test(text)) lines.push({ number: index + 1, text });
  }
  return { lines, cut: head.cut || texts.length > most };
}

export const tooLong = () =>
  refuse(
    "too_long",
    null,
    `the text is longer than any board: over ${MAX_CHARACTERS} characters or ${MAX_LINES} lines`,
  );

export function allLines(head: Head): Result<Line[]> {
  if (head.cut) return tooLong();
  const { lines, cut } = firstLines(head, MAX_LINES);
  return cut ? tooLong() : ok(lines);
}

/** U+FFFD counts as a letter: it is what is left of one that was saved in an old code page. */
export const hasLetter = (text: string): boolean => /[\p{L}\uFFFD]/u.test(text);
