import type { Move } from "../../contract/types";
import { MINE, OPEN, type Position, SAFE } from "../../solver/position";

/** Every set of them is tried. */
const MOST_CHORDS = 10;

/**
 * The fewest clicks that open some safe cells, by what `solved` proves. `flags` are there already.
 * Null if there are too many ways to try.
 */
export function fewestToOpen(
  solved: Position,
  cells: readonly number[],
  flags: ReadonlySet<number>,
): Move[] | null {
  const { grid, states, masks } = solved;
  const around = (cell: number) => Array.from(grid.around, (step) => cell + step);
  const numbers = [...new Set(cells.flatMap(around))].filter(
    (number) =>
      states[number] === OPEN &&
      masks[number] === 0 &&
      around(number).filter((cell) => states[cell] === SAFE).length > 1,
  );
  if (numbers.length > MOST_CHORDS) return null;
  const click = (action: Move["action"]) => (cell: number) => {
    const [row, column] = grid.placeOf(cell);
    return { action, row, column };
  };
  let best: Move[] = cells.map(click("open"));
  for (let set = 1; set < 2 ** numbers.length; set++) {
    const chords = numbers.filter((_, nth) => set & (1 << nth));
    const reached = new Set(chords.flatMap(around));
    const moves = [
      ...[...reached]
        .filter((cell) => states[cell] === MINE && !flags.has(cell))
        .map(click("flag")),
      ...chords.map(click("chord")),
      ...cells.filter((cell) => !reached.has(cell)).map(click("open")),
    ];
    if (moves.length < best.length) best = moves;
  }
  return best;
}
