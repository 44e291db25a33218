import { MAX_LENGTH } from "../grid";

const LOG_FACTORIALS = new Float64Array(MAX_LENGTH);
for (let count = 2; count < MAX_LENGTH; count++) {
  LOG_FACTORIALS[count] = LOG_FACTORIALS[count - 1]! + Math.log(count);
}

/** The logarithm of the ways to put `mines` in `cells`; the ways themselves can pass 1e3000. */
export function logWays(cells: number, mines: number): number {
  if (mines < 0 || mines > cells) return -Infinity;
  return LOG_FACTORIALS[cells]! - LOG_FACTORIALS[mines]! - LOG_FACTORIALS[cells - mines]!;
}

const GROUP_WAYS = Float64Array.from({ length: 9 * 9 }, (_, index) =>
  Math.round(Math.exp(logWays(Math.floor(index / 9), index % 9))),
);

/** The ways to put `mines` in a group, which has at most eight cells. */
export const groupWays = (cells: number, mines: number): number => GROUP_WAYS[cells * 9 + mines]!;
