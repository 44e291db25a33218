// A set of a cell's neighbours is a byte, with one bit for each direction of `AROUND`.
import { AROUND, NEARBY } from "./grid";

export const SIZE_OF = Uint8Array.from(
  { length: 256 },
  (_, mask) => AROUND.filter((_step, direction) => mask & (1 << direction)).length,
);

/** The lowest direction in a mask that is not empty; `mask &= mask - 1` then drops it. */
export const firstDirection = (mask: number): number => 31 - Math.clz32(mask & -mask);

const SHIFTED = new Uint8Array(NEARBY.length * 256);
NEARBY.forEach(([rows, columns], place) => {
  const bits = AROUND.map(([row, column]) => {
    const direction = AROUND.findIndex(([r, c]) => r === row + rows && c === column + columns);
    return direction < 0 ? 0 : 1 << direction;
  });
  for (let mask = 1; mask < 256; mask++) {
    const rest = SHIFTED[place * 256 + (mask & (mask - 1))]!;
    SHIFTED[place * 256 + mask] = rest | bits[firstDirection(mask)]!;
  }
});

/** The mask of the cell at `NEARBY[place]`, as seen from here: only what both cells touch. */
export const seenFromHere = (place: number, mask: number): number => SHIFTED[place * 256 + mask]!;

export const oppositePlace = (place: number): number => NEARBY.length - 1 - place;

export function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
