// How everyone did at a daily board, in a size that does not grow with their number.
import type { Finish } from "../../contract/dailies";

/** Results, by mines hit and then by band of time. It is stored as it is: see docs/storage.md. */
export type Counts = readonly (readonly number[])[];

type Counted = Pick<Finish, "mines" | "elapsedMs">;

/** The last row is for so many mines or more. */
const MOST_MINES = 5;
/** Each band ends a tenth later than the one before, from five seconds to an hour. */
const FIRST_BAND_MS = 5000;
const GROWTH = 1.1;
const BANDS = 71;

export const NO_COUNTS: Counts = Array.from({ length: MOST_MINES + 1 }, () =>
  Array<number>(BANDS).fill(0),
);

function cellOf({ mines, elapsedMs }: Counted) {
  const band = Math.floor(Math.log(elapsedMs / FIRST_BAND_MS) / Math.log(GROWTH)) + 1;
  return { row: Math.min(mines, MOST_MINES), band: Math.min(Math.max(band, 0), BANDS - 1) };
}

const startOf = (band: number) => (band === 0 ? 0 : FIRST_BAND_MS * GROWTH ** (band - 1));
const sum = (numbers: readonly number[]) => numbers.reduce((total, each) => total + each, 0);

export function withResult(counts: Counts, result: Counted): Counts {
  const { row, band } = cellOf(result);
  return counts.with(row, counts[row]!.with(band, counts[row]![band]! + 1));
}

export const playersIn = (counts: Counts): number => sum(counts.flat());

/** The best and the worst place that a counted result can have, since a band has no order. */
export function placesOf(counts: Counts, own: Counted): { best: number; worst: number } {
  const { row, band } = cellOf(own);
  const all = counts.flat();
  const index = row * BANDS + band;
  const ahead = sum(all.slice(0, index));
  return { best: ahead + 1, worst: ahead + Math.max(1, all[index]!) };
}

/** The share of the others that it is ahead of, taken from the middle of its band. */
export function shareBehind(counts: Counts, own: Counted): number {
  const { best, worst } = placesOf(counts, own);
  const players = playersIn(counts);
  return (players - (best + worst) / 2) / (players - 1);
}

export interface Bar {
  readonly fromMs: number;
  readonly toMs: number;
  readonly clean: number;
  readonly withMines: number;
  readonly isOwn: boolean;
}

const BARS = 12;
/** Whoever left for lunch must not squeeze everybody else into one bar. */
const OUTLIERS = 0.02;

/** A histogram of times. Its first and last bars take in all that lie beyond them. */
export function barsOf(counts: Counts, own: Counted): Bar[] {
  const totals = counts[0]!.map((_, band) => sum(counts.map((row) => row[band]!)));
  const outliers = sum(totals) * OUTLIERS;
  const ownBand = cellOf(own).band;
  const least = totals.findIndex((_, band) => sum(totals.slice(0, band + 1)) > outliers);
  const most = totals.findLastIndex((_, band) => sum(totals.slice(band)) > outliers);
  const width = Math.ceil((most - least + 1) / BARS);
  const first = Math.max(0, Math.floor((least + most + 1 - width * BARS) / 2));
  return Array.from({ length: BARS }, (_, bar) => {
    const start = first + bar * width;
    const from = bar === 0 ? 0 : start;
    const to = bar === BARS - 1 ? Infinity : start + width;
    const clean = sum(counts[0]!.slice(from, to));
    return {
      fromMs: startOf(start),
      toMs: startOf(start + width),
      clean,
      withMines: sum(totals.slice(from, to)) - clean,
      isOwn: from <= ownBand && ownBand < to,
    };
  });
}
