import type { Played } from "../../../core/player/facts";
import { efficiencyOf, setsRecords, speedOf } from "../../../core/player/played";

type Field = string | number | boolean | null | undefined;

const rounded = (figure: number | undefined) => figure && Number(figure.toFixed(3));

const COLUMNS: Record<string, (game: Played) => Field> = {
  kind: ({ kind }) => kind,
  result: ({ status }) => status,
  width: ({ size }) => size?.width,
  height: ({ size }) => size?.height,
  mines: ({ size }) => size?.mines,
  no_guess: ({ noGuess }) => noGuess,
  grade: ({ grade }) => grade,
  seconds: ({ elapsedMs }) => elapsedMs && elapsedMs / 1000,
  three_bv: ({ threeBV }) => threeBV,
  solved_three_bv: ({ solvedThreeBV }) => solvedThreeBV,
  three_bv_per_second: (game) => rounded(speedOf(game)),
  efficiency: (game) => rounded(efficiencyOf(game)),
  left: ({ clicks }) => clicks?.[0],
  right: ({ clicks }) => clicks?.[1],
  chord: ({ clicks }) => clicks?.[2],
  path: ({ pathPx }) => pathPx,
  no_flags: ({ noFlags }) => noFlags,
  sets_records: setsRecords,
  lost_by: ({ loss }) => loss,
  name: ({ name }) => name,
};

/** A spreadsheet takes these for a formula, a number, a date or a truth value, unless "'" comes first. */
const NOT_PLAIN_TEXT = /^\P{L}|\d|^(true|false)$/iu;

const quoted = (text: string) => `"${text.replaceAll('"', '""')}"`;

function cellOf(field: Field): string {
  if (typeof field !== "string") return `${field ?? ""}`;
  return quoted(NOT_PLAIN_TEXT.test(field) ? `'${field}` : field);
}

/** With a byte-order mark, without which Excel misreads Korean. */
export function writeCsv(games: readonly Played[], linkOf: (game: Played) => string): string {
  const dateOf = ({ at }: Played) => new Date(at).toISOString().slice(0, 19).replace("T", " ");
  const rows = games.map((game) => [
    dateOf(game),
    ...Object.values(COLUMNS).map((read) => cellOf(read(game))),
    quoted(linkOf(game)),
    cellOf(game.part),
  ]);
  return `\uFEFF${[["utc", ...Object.keys(COLUMNS), "link", "part"], ...rows].join("\r\n")}\r\n`;
}
