import type { Line } from "./lines";

/** A ruler is written downwards where it is crowded, so it has a line for each digit. */
const MOST_RULER_LINES = 3;

/** A board that the terminal printed with numbered columns and rows, less those numbers. */
export function withoutRulers(lines: readonly Line[]): readonly Line[] {
  const first = lines.findIndex(({ text }, at) => at > 0 && text.startsWith("1  "));
  if (first < 0 || first > MOST_RULER_LINES) return lines;
  const rows = lines.slice(first);
  if (!rows.every(({ text }, at) => text.startsWith(`${at + 1}  `))) return lines;
  const cells = rows.map(({ number, text }) => ({ number, text: text.replace(/^\d+ +/, "") }));
  const columns = cells[0]!.text.split(/ +/, 101).map((_, at) => String(at + 1));
  const ruler = lines.slice(0, first).map(({ text }) => text.replace(/ +/g, " "));
  const downwards = ruler.map((_, at) =>
    columns.flatMap((column) => column.at(at - ruler.length) ?? []).join(" "),
  );
  const isRuler = (expected: string[]) => ruler.join("\n") === expected.join("\n");
  return isRuler([columns.join(" ")]) || isRuler(downwards) ? cells : lines;
}
