// Simulated annealing over sets of chords. Far parts of a board barely bear on each other, so many
// short runs are made, and the best set so far takes from each run the parts that it did better.
import { ChordSet } from "./chord-set";
import type { Field } from "./field";

const RUNS = 16;
const STAGES = 16;
const HOT = 0.3;
const COLD = 0.12;
const STEPS_A_NUMBER = 8_000;
/** About a second, which only the largest boards reach. */
const MOST_STEPS = 40_000_000;

/** Xorshift, from a fixed seed: a board always gets the same answer. */
function randomWords(): () => number {
  let state = 0x2545f491;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return state >>> 0;
  };
}

function cool(set: ChordSet, steps: number, nextWord: () => number): void {
  const start = set.steps;
  for (let stage = 0; stage < STAGES; stage++) {
    const temperature = HOT * (COLD / HOT) ** (stage / (STAGES - 1));
    // The chances of being allowed one more click, and two, in 2³² parts.
    const one = Math.exp(-1 / temperature) * 2 ** 32;
    const two = Math.exp(-2 / temperature) * 2 ** 32;
    while (set.steps < start + (steps * (stage + 1)) / STAGES) {
      for (let node = 0; node < set.cells.length; node++) {
        const word = nextWord();
        // Always taking a free toggle would only take it back on the next sweep.
        set.toggleWithin(node, word < two ? 2 : word < one ? 1 : word & 3 ? 0 : -1);
      }
    }
  }
}

/** The numbers on which two sets differ, in parts that lie at most two cells from each other. */
function differences(field: Field, one: ChordSet, other: ChordSet): number[][] {
  const { cells } = one;
  const differing = new Map<number, number>();
  for (const [node, cell] of cells.entries()) {
    if (one.chosen[node] !== other.chosen[node]) differing.set(cell, node);
  }
  const parts: number[][] = [];
  for (const [start, first] of differing) {
    const part = [first];
    differing.delete(start);
    for (const node of part) {
      for (const step of field.grid.nearby) {
        const near = differing.get(cells[node]! + step);
        if (near === undefined) continue;
        part.push(near);
        differing.delete(cells[near]!);
      }
    }
    parts.push(part);
  }
  return parts;
}

function takeBetterParts(field: Field, best: ChordSet, other: ChordSet): void {
  for (const part of differences(field, best, other)) {
    const before = best.cost;
    for (const node of part) best.toggle(node);
    if (best.cost > before) for (const node of part) best.toggle(node);
  }
}

/** Cells to chord that cost no more than those given. */
export function annealChords(field: Field, given: readonly number[]): number[] {
  const best = new ChordSet(field);
  const trial = new ChordSet(field);
  const { cells } = best;
  const chords = new Set(given);
  for (const [node, cell] of cells.entries()) if (chords.has(cell)) best.toggle(node);
  const steps = Math.min(STEPS_A_NUMBER * cells.length, MOST_STEPS);
  const nextWord = randomWords();
  for (let run = 0; run < RUNS; run++) {
    cool(trial, steps / RUNS, nextWord);
    takeBetterParts(field, best, trial);
  }
  return cells.filter((_, node) => best.chosen[node]);
}
