import { MINE, type Position, SAFE, UNDECIDED } from "../position";
import type { Evidence } from "./inference";
import { markAsIn } from "./lens";
import { type Pattern, patternOf } from "./patterns";

export interface Step extends Evidence {
  readonly mines: readonly number[];
  readonly safe: readonly number[];
  readonly pattern: Pattern | null;
}

const inOrder = (cells: readonly number[]) => cells.toSorted((one, other) => one - other);

/** Marks `cells` in `known` as they are in `solved`, and tells what was new. */
export function takeStep(
  known: Position,
  solved: Position,
  { numbers, usesTotal }: Evidence,
  cells: readonly number[],
): Step {
  const pattern = usesTotal ? null : patternOf(known, numbers);
  const fresh = inOrder(cells.filter((cell) => known.states[cell] === UNDECIDED));
  for (const cell of fresh) markAsIn(solved, known, cell);
  const those = (state: number) => fresh.filter((cell) => known.states[cell] === state);
  return { numbers: inOrder(numbers), usesTotal, mines: those(MINE), safe: those(SAFE), pattern };
}
