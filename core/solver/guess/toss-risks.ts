// A coin toss that is only possible still halves the worth of the layouts that hold it. A guess
// inside it runs that risk now, and a guess on one of its walls dies mostly in layouts of less worth.
import { ROUNDING } from "../odds/chance";
import { possibleTosses } from "./possible-tosses";
import type { WhatIf } from "./what-if";

export interface TossRisks {
  /** Cells that are either safe or part of a toss, so that waiting seldom helps. */
  readonly due: number[];
  /** By cell, the logarithm of what surviving it gains on the tosses that it is part of. */
  readonly inside: Float64Array;
  /** The same for all other tosses. */
  readonly beside: Float64Array;
}

export function tossRisks(whatIf: WhatIf, cells: readonly number[]): TossRisks {
  const { position, odds } = whatIf;
  const { chances } = odds;
  const due: number[] = [];
  const inside = new Float64Array(chances.length);
  const beside = new Float64Array(chances.length);
  for (const { mines, clear, witnesses: walls } of possibleTosses(position, chances, cells)) {
    const members = [...mines, ...clear];
    // Away from all numbers the cells are nearly independent, which spares a count.
    const isRemote = [...members, ...walls].every(
      (cell) => position.cluesAround(cell).length === 0,
    );
    // Each layout counted here has a mirror image, and a player wins only one of the two.
    let lost = 1;
    if (isRemote) {
      for (const cell of [...mines, ...walls]) lost *= chances[cell]!;
      for (const cell of clear) lost *= 1 - chances[cell]!;
      for (const wall of walls) beside[wall]! += lost / (1 - lost);
    } else {
      const outcome = whatIf.suppose((scratch) => {
        for (const cell of [...mines, ...walls]) scratch.markMine(cell);
        for (const cell of clear) scratch.markSafe(cell);
      });
      if (!outcome) continue;
      lost = outcome.share;
      const given = outcome.odds.chances;
      for (const cell of members) given[cell] = chances[cell]!;
      addShift(beside, cells, chances, given, lost / (1 - lost));
      due.push(...members.filter((cell) => chances[cell]! < lost * (1 + ROUNDING)));
    }
    for (const cell of members) inside[cell]! -= Math.log(1 - lost);
  }
  return { due, inside, beside };
}

/** Credits each cell by how much likelier it is to be a mine where a toss is `given`. */
function addShift(
  beside: Float64Array,
  cells: readonly number[],
  chances: Float64Array,
  given: Float64Array,
  weight: number,
): void {
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index]!;
    beside[cell]! += (weight * (given[cell]! - chances[cell]!)) / (1 - chances[cell]!);
  }
}
