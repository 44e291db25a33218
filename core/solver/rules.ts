// What one number proves, and what two prove together. Nearly every move needs no more.
import { firstDirection, oppositePlace, seenFromHere, SIZE_OF } from "./masks";
import { OPEN, type Position } from "./position";

/** Applies both rules until neither proves more. False if the numbers contradict each other. */
export function deduce(position: Position): boolean {
  do {
    if (!applySingles(position)) return false;
  } while (applyOverlap(position));
  return position.minesLeft >= 0 && position.minesLeft <= position.undecided;
}

/**
 * The single rule: a number that needs no more mines clears its cells, and one that needs them all
 * fills them. False if a number cannot be met.
 */
export function applySingles(position: Position): boolean {
  const { changed, uncompared, masks, needs } = position;
  while (changed.size > 0) {
    const clue = changed.pop();
    const mask = masks[clue]!;
    const need = needs[clue]!;
    const room = SIZE_OF[mask]!;
    if (need === 0) clear(position, clue, mask);
    else if (need === room) fill(position, clue, mask);
    else if (need < 0 || need > room) return false;
    else uncompared.push(clue);
  }
  return true;
}

/**
 * The overlap rule: if one number needs as many more mines than another as it has cells of its own,
 * those are all mines and the other's own cells are all safe. Stops at the first pair that proves
 * something, since the cheaper rule may take it from there; false if none does.
 */
export function applyOverlap(position: Position): boolean {
  const { uncompared, masks } = position;
  while (uncompared.size > 0) {
    const clue = uncompared.pop();
    if (masks[clue] !== 0 && compareNearby(position, clue)) {
      uncompared.push(clue);
      return true;
    }
  }
  return false;
}

function compareNearby(position: Position, clue: number): boolean {
  const { states, masks, needs } = position;
  const { nearby } = position.grid;
  const mask = masks[clue]!;
  for (let place = 0; place < nearby.length; place++) {
    const other = clue + nearby[place]!;
    if (states[other] !== OPEN) continue;
    const otherMask = masks[other]!;
    const own = mask & ~seenFromHere(place, otherMask);
    if (own === mask) continue;
    const otherOwn = otherMask & ~seenFromHere(oppositePlace(place), mask);
    if ((own | otherOwn) === 0) continue;
    const surplus = needs[clue]! - needs[other]!;
    if (surplus === SIZE_OF[own]) {
      fill(position, clue, own);
      clear(position, other, otherOwn);
      return true;
    }
    if (surplus + SIZE_OF[otherOwn]! === 0) {
      fill(position, other, otherOwn);
      clear(position, clue, own);
      return true;
    }
  }
  return false;
}

function clear(position: Position, clue: number, mask: number): void {
  const { around } = position.grid;
  for (let rest = mask; rest !== 0; rest &= rest - 1) {
    position.markSafe(clue + around[firstDirection(rest)]!);
  }
}

function fill(position: Position, clue: number, mask: number): void {
  const { around } = position.grid;
  for (let rest = mask; rest !== 0; rest &= rest - 1) {
    position.markMine(clue + around[firstDirection(rest)]!);
  }
}
