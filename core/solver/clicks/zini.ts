// Greedy ZiNi, the count of clicks that players quote: chord wherever it pays most, else open.
import { Clearing, type Click } from "./clearing";
import type { Field } from "./field";

export function greedyZini(field: Field): Click[] {
  const { safe, openings, grid } = field;
  const clearing = new Clearing(field);
  const isCovered = (cell: number) => !clearing.isDone(cell);
  const lone = new Set(safe.filter((cell) => field.isLone(cell)));

  /** The 3BV that a chord here would clear, less the clicks that it would take. */
  function premiumOf(cell: number): number {
    if (field.isZero(cell)) return -1;
    const numbers = [cell, ...field.safeAround(cell)].filter((near) => lone.has(near));
    const zeros = field.openingsAround(cell).map((opening) => openings[opening]![0]!);
    const clicks = [cell, ...field.minesAround(cell)].filter(isCovered).length + 1;
    return [...numbers, ...zeros].filter(isCovered).length - clicks;
  }

  const premiums = new Int8Array(grid.length);
  for (const cell of safe) premiums[cell] = premiumOf(cell);
  for (const next of safe.filter((cell) => field.isZero(cell) || lone.has(cell))) {
    while (isCovered(next)) {
      let best = next;
      let highest = -1;
      for (const cell of safe) {
        if (premiums[cell]! <= highest) continue;
        best = cell;
        highest = premiums[cell]!;
      }
      const changed = highest >= 0 ? clearing.chord(best) : clearing.open(next);
      const near = new Set([best, ...changed.flatMap((cell) => [cell, ...field.safeAround(cell)])]);
      for (const cell of near) premiums[cell] = premiumOf(cell);
    }
  }
  return clearing.clicks;
}
