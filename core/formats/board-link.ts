// The links of the ZiNi calculator and LlamaSweeper: b is the size, and m five cells a base-32 digit.
import type { Line } from "./lines";
import { badSize, rowsOf } from "./mines";
import { counted, ok, refuse, type Result } from "./result";

const LEVELS: Record<string, string> = { 1: "0909", 2: "1616", 3: "3016" };
const CELLS_A_DIGIT = 5;

export const isLink = ({ text }: Line): boolean =>
  !/\s/.test(text) && /^<?https?:\/\/|(^|[?&])[bm]=/i.test(text);

export function readBoardLink({ number, text }: Line): Result<string[]> {
  const bad = (reason: string) => refuse("bad_link", number, reason);
  const field = (name: string) => new RegExp(`(?:^|[?&;])${name}=(\\w*)`).exec(text)?.[1];
  const [size, mines] = [field("b"), field("m")];
  if (!size || !mines) return bad('this is a link, but only one with "?b=…&m=…" holds a board');

  const sides = /^[123]$/.test(size) ? LEVELS[size]! : size;
  if (!/^(\d\d){1,3}$/.test(sides)) return bad("the link's b is no size");
  const width = +sides.slice(0, sides.length / 2);
  const height = +sides.slice(sides.length / 2);
  const wrong = badSize(height, width);
  if (wrong) return wrong;

  const digits = Math.ceil((width * height) / CELLS_A_DIGIT);
  if (mines.length !== digits || /[^\da-v]/i.test(mines)) {
    return bad(`the link's m needs ${counted(digits, "base-32 digit")} for its size`);
  }
  const digitOf = (cell: number) => parseInt(mines.charAt(cell / CELLS_A_DIGIT), 32);
  return ok(rowsOf(height, width, (cell) => digitOf(cell) & (16 >> (cell % CELLS_A_DIGIT))));
}
