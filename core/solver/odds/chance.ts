// A chance of exactly 0 or 1 is a proof, so rounding must never produce one.

/** What is possible keeps at least this share, however unlikely it is. */
export const LEAST_SHARE = 1e-40;

const ALMOST_ONE = 1 - Number.EPSILON / 2;

/** From the weights of the layouts with and without a mine in a cell, which are summed apart. */
export function chanceOf(mined: number, clear: number): number {
  if (clear === 0) return 1;
  return Math.min(mined / (mined + clear), ALMOST_ONE);
}

/** Chances that are closer than this differ only by rounding. */
export const ROUNDING = 1e-9;
