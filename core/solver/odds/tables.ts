// The sweep's memory: a graph of states in layers, with one layer after each group. It is fixed
// (ordinary play touches a few pages of it), so no position can take more.
import { MAX_LENGTH } from "../grid";

export const MAX_STATES = 1 << 18;
export const MAX_EDGES = 1 << 19;
export const MAX_WEIGHTS = 1 << 20;

export const states = {
  /** The fewest and the most mines among the partial layouts that reach a state. */
  fewest: new Int16Array(MAX_STATES),
  most: new Int16Array(MAX_STATES),
  /** `weights[origin + mines]` counts those with `mines` mines. */
  origin: new Int32Array(MAX_STATES),
  /** The edges of state `s` run from `firstEdge[s]` up to `firstEdge[s + 1]`. */
  firstEdge: new Int32Array(MAX_STATES + 1),
};

/** An edge puts some mines in a group, and leads to a state of the next layer. */
export const edges = {
  target: new Int32Array(MAX_EDGES),
  mines: new Uint8Array(MAX_EDGES),
};

export const weights = new Float64Array(MAX_WEIGHTS);

/** For each group, the states of the layer before it. */
export const layers = {
  first: new Int32Array(MAX_LENGTH),
  end: new Int32Array(MAX_LENGTH),
};

export const used = { states: 0, edges: 0, weights: 0 };

export function clearTables(): void {
  used.states = used.edges = used.weights = 0;
}
