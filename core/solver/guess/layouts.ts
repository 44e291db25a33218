import type { Budget } from "../budget";
import { SIZE_OF } from "../masks";
import type { Position } from "../position";

/** What a cell shows in a layout that has a mine there. */
export const BLAST = 9;

/**
 * Every layout that fits, as what each of `cells` (all the undecided ones) would show in it, less
 * the known mines. Incomplete if the budget runs out.
 */
export function listLayouts(
  position: Position,
  cells: readonly number[],
  budget: Budget,
): Uint8Array[] {
  // Number by number, so that a wrong choice is found out soon; cells with no number come last.
  const order = [
    ...new Set([...position.clues().flatMap((clue) => position.undecidedAround(clue)), ...cells]),
  ];
  const cluesOf = order.map((cell) => position.cluesAround(cell));
  const needs = position.needs.slice();
  const rooms = position.masks.map((mask) => SIZE_OF[mask]!);
  const { around, length } = position.grid;
  const shown = new Uint8Array(length);
  const layouts: Uint8Array[] = [];

  /** A mine counts as `BLAST` on its own cell, so that one comparison tells a mine from a number. */
  function shift(cell: number, change: number): void {
    shown[cell]! += BLAST * change;
    for (let direction = 0; direction < 8; direction++) {
      shown[cell + around[direction]!]! += change;
      needs[cell + around[direction]!]! -= change;
    }
  }

  function extend(index: number, mines: number): void {
    budget.spend(4);
    if (mines > order.length - index || budget.isSpent) return;
    if (index === order.length) {
      const layout = new Uint8Array(cells.length);
      for (let at = 0; at < cells.length; at++) layout[at] = Math.min(shown[cells[at]!]!, BLAST);
      layouts.push(layout);
      return;
    }
    const clues = cluesOf[index]!;
    let mayBeMine = mines > 0;
    let mayBeSafe = true;
    for (const clue of clues) {
      mayBeMine &&= needs[clue]! > 0;
      mayBeSafe &&= needs[clue]! < rooms[clue]!;
      rooms[clue]!--;
    }
    if (mayBeSafe) extend(index + 1, mines);
    if (mayBeMine) {
      shift(order[index]!, 1);
      extend(index + 1, mines - 1);
      shift(order[index]!, -1);
    }
    for (const clue of clues) rooms[clue]!++;
  }

  extend(0, position.minesLeft);
  return layouts;
}
