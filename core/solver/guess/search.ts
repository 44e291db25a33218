// Where an endgame search can be afforded: on an island, and on a whole board with few layouts.
import type { Budget } from "../budget";
import { ROUNDING } from "../odds/chance";
import type { Odds } from "../odds/odds";
import type { Position } from "../position";
import { Endgame } from "./endgame";
import { Layouts, MOST_CELLS, type Region } from "./layouts";
import { regionsOf } from "./regions";

export interface Effort {
  /** The most layouts that are listed. */
  readonly layouts: number;
  /** How many of the safest cells are tried at each later guess. */
  readonly width: number;
  readonly steps: number;
}

export interface Searched {
  readonly cell: number;
  /** Of clearing the region. */
  readonly chance: number;
}

/** The first of `firstCells` that wins the most. Undefined if the effort does not reach that far. */
export function search(
  position: Position,
  region: Region,
  firstCells: readonly number[],
  effort: Effort,
  budget: Budget,
): Searched | undefined {
  if (region.cells.length > MOST_CELLS) return undefined;
  const share = budget.share(effort.steps);
  const layouts = Layouts.of(position, region, effort.layouts, share);
  if (!layouts) return undefined;
  const indexes = firstCells.map((cell) => region.cells.indexOf(cell));
  const { cell, wins } = new Endgame(layouts, share, effort.width).bestOf(indexes);
  return cell === undefined
    ? undefined
    : { cell: region.cells[cell]!, chance: wins / layouts.count };
}

/**
 * The regions whose mines are known to a whole number. Nothing passes between one and the rest of
 * the board, so it is a small game of its own.
 */
export function islandsOf(position: Position, { chances }: Odds): Region[] {
  return regionsOf(position).flatMap((cells) => {
    const expected = cells.reduce((sum, cell) => sum + chances[cell]!, 0);
    const mines = Math.round(expected);
    const isIsland = cells.length < position.undecided && Math.abs(expected - mines) < ROUNDING;
    return isIsland ? [{ cells, mines }] : [];
  });
}
