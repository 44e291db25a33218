import { seenFromHere, SIZE_OF } from "../masks";
import { markProved } from "../odds/odds";
import { type Position, UNDECIDED } from "../position";
import type { Outcome } from "./what-if";

/** How much the second safest cell counts: the safest may be a poor guess, so a choice has worth. */
const RUNNER_UP = 0.4;

/** About the chance of surviving the next move: 1 if the game is won, or goes on without a guess. */
export function nextSafety({ position, odds }: Outcome): number {
  markProved(position, odds);
  const { states, provedSafe } = position;
  if (position.isSettled) return 1;
  while (provedSafe.size > 0) if (mayTell(position, provedSafe.pop())) return 1;

  const { chances } = odds;
  let least = 1;
  let second = 1;
  for (let cell = 0; cell < states.length; cell++) {
    if (states[cell] !== UNDECIDED || chances[cell]! >= second) continue;
    second = Math.max(least, chances[cell]!);
    least = Math.min(least, chances[cell]!);
  }
  return 1 - least - RUNNER_UP * (second - least);
}

/** A cell's number is known in advance if nearby numbers account for all its undecided cells. */
export function mayTell(position: Position, cell: number): boolean {
  const { masks, grid } = position;
  let unaccounted = masks[cell]!;
  grid.nearby.forEach((step, place) => {
    if (!position.isClue(cell + step)) return;
    const mask = masks[cell + step]!;
    const shared = seenFromHere(place, mask) & unaccounted;
    if (SIZE_OF[shared] === SIZE_OF[mask]) unaccounted &= ~shared;
  });
  return unaccounted !== 0;
}
