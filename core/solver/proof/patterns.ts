// The shapes that players know by name. A number counts as what it still needs, so a 2 that touches
// a known mine is a 1.
import { SIZE_OF } from "../masks";
import type { Position } from "../position";

export type Pattern = "1-1" | "1-2" | "1-2-1" | "1-2-2-1" | "hole" | "corner";

/** The masks of a number on an outer corner of the open ground: five cells wrap round it. */
const CORNERS = [0b00101111, 0b10010111, 0b11101001, 0b11110100];

/** The shape that a step's numbers make, or are one end of. */
export function patternOf(position: Position, numbers: readonly number[]): Pattern | null {
  const isBeside = (one: number, other: number) => acrossOf(position, other - one) !== undefined;
  const corner = numbers.find((clue) => CORNERS.includes(position.masks[clue]!));
  if (corner !== undefined && numbers.length > 1) {
    return numbers.every((clue) => clue === corner || isBeside(clue, corner)) ? "corner" : null;
  }
  if (numbers.length !== 2) return null;
  const { needs } = position;
  const [low, high] = numbers.toSorted((one, other) => needs[one]! - needs[other]!);
  return isBeside(low!, high!) ? pairPattern(position, low!, high!) : null;
}

/** The step at right angles to one along a row or a column. */
function acrossOf({ grid }: Position, along: number): number | undefined {
  const down = grid.cellAt(1, 0) - grid.cellAt(0, 0);
  if (Math.abs(along) === 1) return down;
  return Math.abs(along) === down ? 1 : undefined;
}

function pairPattern(position: Position, low: number, high: number): Pattern | null {
  const { needs, masks } = position;
  const along = high - low;
  const across = acrossOf(position, along)!;
  const cells = [...position.undecidedAround(low), ...position.undecidedAround(high)];
  const sides = [across, -across].filter((side) =>
    [low, high].some((clue) => cells.includes(clue + side)),
  );
  if (sides.length === 2) return isHole(position, low, high) ? "hole" : null;
  if (sides.length === 0 || needs[low] !== 1 || needs[high]! > 2) return null;
  if (needs[high] === 1) return "1-1";

  const isOnWall = (clue: number) =>
    SIZE_OF[masks[clue]!] ===
    position
      .undecidedAround(clue)
      .filter((cell) => [-along, 0, along].includes(cell - clue - sides[0]!)).length;
  const reads = (...values: number[]) =>
    values.every((value, index) => {
      const clue = low + index * along;
      return position.isClue(clue) && needs[clue] === value && isOnWall(clue);
    });
  if (reads(1, 2, 1)) return "1-2-1";
  return reads(1, 2, 2, 1) ? "1-2-2-1" : "1-2";
}

/** One number lies in a gap in the wall, and touches all the cells of the one in front of it. */
function isHole(position: Position, one: number, other: number): boolean {
  const [few, many] = [one, other]
    .map((clue) => position.undecidedAround(clue))
    .toSorted((cells, others) => cells.length - others.length);
  return few!.every((cell) => many!.includes(cell));
}
