// Splits the undecided cells next to numbers into groups and parts, in the order of the sweep.
// The results live in shared arrays, which the next call overwrites.
import type { Budget } from "../budget";
import { AROUND, MAX_LENGTH } from "../grid";
import { firstDirection, SIZE_OF } from "../masks";
import { OPEN, type Position } from "../position";
import { HalfDone, NONE } from "./half-done";

/** Cells that touch the same numbers are interchangeable, so only their mine count matters. */
export const groups = {
  /** Group `g` holds `cells` from `firstCell[g]` up to `firstCell[g + 1]`. */
  firstCell: new Int32Array(MAX_LENGTH),
  cells: new Int16Array(MAX_LENGTH),
  /** Likewise for its links, one for each number that it touches. */
  firstLink: new Int32Array(MAX_LENGTH),
};

export const links = {
  /** Where a state of the sweep counts the mines given to this number. */
  slot: new Int16Array(8 * MAX_LENGTH),
  need: new Int8Array(8 * MAX_LENGTH),
  /** The number's cells in later groups. */
  room: new Uint8Array(8 * MAX_LENGTH),
};

/** Groups joined by numbers. Parts depend on each other only through the mine total. */
export interface Part {
  readonly firstGroup: number;
  readonly endGroup: number;
  /** The most numbers that are ever half done at once. */
  readonly slots: number;
}

/** For each number, the mask of its cells that are in no group yet. */
const ungrouped = new Uint8Array(MAX_LENGTH);
const halfDone = new HalfDone(ungrouped);
const signatures = new Int32Array(8);
let groupCount = 0;

/** One bit for each place in the 5×5 square round a number, reached by two steps. */
const PLACE_BITS = Int32Array.from(
  AROUND.flatMap(([rows, columns]) =>
    AROUND.map(([row, column]) => 1 << ((rows + row + 2) * 5 + columns + column + 2)),
  ),
);

export function splitFrontier(position: Position, budget: Budget): Part[] {
  const { states, masks } = position;
  const parts: Part[] = [];
  ungrouped.set(masks);
  groupCount = 0;
  for (let cell = 0; cell < states.length; cell++) {
    if (states[cell] !== OPEN || ungrouped[cell] === 0) continue;
    const firstGroup = groupCount;
    halfDone.slots = 0;
    for (let clue = cell; clue !== NONE; clue = halfDone.next(position))
      groupAround(position, clue);
    parts.push({ firstGroup, endGroup: groupCount, slots: halfDone.slots });
    budget.spend((groupCount - firstGroup) * (15 + 4 * halfDone.slots));
  }
  budget.spend(states.length / 4);
  return parts;
}

function groupAround(position: Position, clue: number): void {
  const { around } = position.grid;
  for (let rest = ungrouped[clue]!; rest !== 0; rest &= rest - 1) {
    const direction = firstDirection(rest);
    signatures[direction] = signatureOf(position, clue, direction);
  }
  while (ungrouped[clue] !== 0) {
    const signature = signatures[firstDirection(ungrouped[clue]!)];
    let end = groups.firstCell[groupCount]!;
    for (let rest = ungrouped[clue]!; rest !== 0; rest &= rest - 1) {
      const direction = firstDirection(rest);
      if (signatures[direction] === signature) groups.cells[end++] = clue + around[direction]!;
    }
    groups.firstCell[groupCount + 1] = end;
    linkGroup(position, groupCount++);
  }
}

/** The numbers that a neighbour of `clue` touches, as bits. */
function signatureOf({ states, grid }: Position, clue: number, direction: number): number {
  const cell = clue + grid.around[direction]!;
  let signature = 0;
  for (let onward = 0; onward < 8; onward++) {
    if (states[cell + grid.around[onward]!] === OPEN) {
      signature |= PLACE_BITS[direction * 8 + onward]!;
    }
  }
  return signature;
}

function linkGroup({ states, masks, needs, grid }: Position, group: number): void {
  const { around } = grid;
  const first = groups.firstCell[group]!;
  const end = groups.firstCell[group + 1]!;
  const cell = groups.cells[first]!;
  for (let index = first + 1; index < end; index++) {
    for (let direction = 0; direction < 8; direction++) {
      ungrouped[groups.cells[index]! - around[direction]!]! &= ~(1 << direction);
    }
  }
  let link = groups.firstLink[group]!;
  for (let direction = 0; direction < 8; direction++) {
    const clue = cell - around[direction]!;
    if (states[clue] !== OPEN) continue;
    const room = SIZE_OF[(ungrouped[clue]! &= ~(1 << direction))]!;
    if (room + end - first === SIZE_OF[masks[clue]!]) halfDone.begin(clue);
    links.slot[link] = halfDone.slotOf[clue]!;
    links.need[link] = needs[clue]!;
    links.room[link++] = room;
  }
  groups.firstLink[group + 1] = link;
  while (link-- > groups.firstLink[group]!) {
    if (links.room[link] === 0) halfDone.vacate(links.slot[link]!);
  }
}
