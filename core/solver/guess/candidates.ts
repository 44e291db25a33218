import type { Odds } from "../odds/odds";
import type { Position } from "../position";

/** A cell is worth scoring if it is at least this safe, relative to the safest. */
const NEAR_SAFEST = 0.85;
const INTERIOR_CELLS = 20;

/** The cells worth a lookahead, safest first. */
export function candidatesAmong(
  position: Position,
  odds: Odds,
  cells: readonly number[],
): number[] {
  const { chances } = odds;
  const least = cells.reduce((chance, cell) => Math.min(chance, chances[cell]!), 1);
  const near = cells.filter((cell) => 1 - chances[cell]! >= NEAR_SAFEST * (1 - least));
  const frontier = position.undecidedAroundAny(position.clues());

  // Cells that touch no number are all equally safe, and far too many to score. Those likeliest to
  // show no further mine (corners, edges, and beside safe-looking cells) tell the most; of those that are
  // equally likely to, as the four corners often are, one stands for the rest.
  const interior = near
    .filter((cell) => !frontier.has(cell))
    .map((cell) => ({
      cell,
      blank: position.undecidedAround(cell).reduce((all, next) => all * (1 - chances[next]!), 1),
    }))
    .toSorted((one, other) => other.blank - one.blank)
    .filter(({ blank }, index, sorted) => blank !== sorted[index - 1]?.blank)
    .slice(0, INTERIOR_CELLS)
    .map(({ cell }) => cell);

  return safestFirst(
    near.filter((cell) => frontier.has(cell) || interior.includes(cell)),
    odds,
  );
}

export const safestFirst = (cells: readonly number[], { chances }: Odds): number[] =>
  cells.toSorted((one, other) => chances[one]! - chances[other]!);
