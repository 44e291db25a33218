// Counts a part's layouts on the way forward, and shares them out to its cells on the way back.
import type { Budget } from "../budget";
import { MAX_LENGTH } from "../grid";
import { groupWays } from "./binomials";
import { chanceOf } from "./chance";
import { groups, type Part } from "./frontier";
import { addLayer, MAX_SLOTS, startKeys, wordsFor } from "./layer";
import { edges, layers, MAX_STATES, MAX_WEIGHTS, states, used, weights } from "./tables";

/** Counts are whole numbers, so none underflows; below this, neither does a share of one. */
const MAX_COUNT = 1e250;

export interface SweptPart {
  readonly part: Part;
  readonly fewest: number;
  readonly most: number;
  /** `weights[origin + mines]` counts the part's layouts with `mines` mines. */
  readonly origin: number;
}

export function sweepForward(part: Part, budget: Budget): SweptPart | "impossible" | "too hard" {
  const before = { ...used };
  const outcome = sweepLayers(part, budget);
  if (outcome === "too hard") Object.assign(used, before);
  return outcome;
}

function sweepLayers(part: Part, budget: Budget): SweptPart | "impossible" | "too hard" {
  const isFull = used.states === MAX_STATES || used.weights === MAX_WEIGHTS;
  if (isFull || part.slots > MAX_SLOTS) return "too hard";
  const words = wordsFor(part.slots);
  let first = used.states++;
  states.fewest[first] = states.most[first] = 0;
  states.origin[first] = used.weights;
  weights[used.weights++] = 1;
  startKeys(part.firstGroup, words);

  for (let group = part.firstGroup; group < part.endGroup; group++) {
    const end = used.states;
    const { edges: edgesBefore, weights: weightsBefore } = used;
    layers.first[group] = first;
    layers.end[group] = end;
    const fits = addLayer(group, words) && reserveWeights(end);
    budget.spend(30 + (used.edges - edgesBefore) * (5 + words) + used.weights - weightsBefore);
    if (!fits || budget.isSpent) return "too hard";
    if (used.states === end) return "impossible";
    carryWeights(group);
    first = end;
  }
  // Every number is finished, so one state is left.
  const [fewest, most, origin] = [
    states.fewest[first]!,
    states.most[first]!,
    states.origin[first]!,
  ];
  for (let mines = fewest; mines <= most; mines++) {
    if (weights[origin + mines]! > MAX_COUNT) return "too hard";
  }
  return { part, fewest, most, origin };
}

function reserveWeights(firstState: number): boolean {
  let end = used.weights;
  for (let state = firstState; state < used.states; state++) {
    states.origin[state] = end - states.fewest[state]!;
    end += states.most[state]! - states.fewest[state]! + 1;
  }
  if (end > MAX_WEIGHTS) return false;
  for (let index = used.weights; index < end; index++) weights[index] = 0;
  used.weights = end;
  return true;
}

function carryWeights(group: number): void {
  const size = groups.firstCell[group + 1]! - groups.firstCell[group]!;
  for (let state = layers.first[group]!; state < layers.end[group]!; state++) {
    const from = states.origin[state]!;
    const most = states.most[state]!;
    for (let edge = states.firstEdge[state]!; edge < states.firstEdge[state + 1]!; edge++) {
      const ways = groupWays(size, edges.mines[edge]!);
      const to = states.origin[edges.target[edge]!]! + edges.mines[edge]!;
      for (let mines = states.fewest[state]!; mines <= most; mines++) {
        weights[to + mines]! += ways * weights[from + mines]!;
      }
    }
  }
}

const futures = new Float64Array(MAX_LENGTH);

/**
 * Writes the chance of each of a part's cells. The part's final weights must by now say what one
 * layout with so many mines is worth. Layer by layer, each state's count of pasts is replaced by
 * the worth of its futures; an edge is worth the pasts before it times the futures after it.
 */
export function sweepBack({ firstGroup, endGroup }: Part, chances: Float64Array): void {
  for (let group = endGroup - 1; group >= firstGroup; group--) {
    const size = groups.firstCell[group + 1]! - groups.firstCell[group]!;
    let mined = 0;
    let clear = 0;
    for (let state = layers.first[group]!; state < layers.end[group]!; state++) {
      const from = states.origin[state]!;
      const fewest = states.fewest[state]!;
      const most = states.most[state]!;
      for (let mines = fewest; mines <= most; mines++) futures[mines] = 0;
      for (let edge = states.firstEdge[state]!; edge < states.firstEdge[state + 1]!; edge++) {
        const added = edges.mines[edge]!;
        const ways = groupWays(size, added);
        const to = states.origin[edges.target[edge]!]! + added;
        let worth = 0;
        for (let mines = fewest; mines <= most; mines++) {
          const future = ways * weights[to + mines]!;
          futures[mines]! += future;
          // A dead end's count may have overflowed, and infinity times 0 is not 0.
          if (future > 0) worth += future * weights[from + mines]!;
        }
        mined += worth * added;
        clear += worth * (size - added);
      }
      for (let mines = fewest; mines <= most; mines++) weights[from + mines] = futures[mines]!;
    }
    const chance = chanceOf(mined, clear);
    for (let index = groups.firstCell[group]!; index < groups.firstCell[group + 1]!; index++) {
      chances[groups.cells[index]!] = chance;
    }
  }
}
