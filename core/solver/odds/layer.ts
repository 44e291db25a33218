// Grows the sweep by one group. A state's key holds, in four bits each, the mines given so far to
// every half-done number. Partial layouts with one key have the same future, so they merge, and the
// cost follows the frontier's width rather than its layouts.
import { groups, links } from "./frontier";
import { edges, layers, MAX_EDGES, MAX_STATES, states, used } from "./tables";

const MAX_KEY_WORDS = 1 << 17;
const MAX_WORDS_A_KEY = 16;
const SLOTS_A_WORD = 8;
export const MAX_SLOTS = MAX_WORDS_A_KEY * SLOTS_A_WORD;

/** The keys of two layers, which take turns in its halves. */
const keys = new Int32Array(2 * MAX_KEY_WORDS);
const buckets = new Int32Array(2 * MAX_KEY_WORDS);
/** What a key gains for each mine in the group, and loses with the numbers that it finishes. */
const gain = new Int32Array(MAX_WORDS_A_KEY);
const loss = new Int32Array(MAX_WORDS_A_KEY);
const EMPTY = 0;

const keysBefore = (group: number) => (group & 1) * MAX_KEY_WORDS;

export const wordsFor = (slots: number): number => Math.ceil(slots / SLOTS_A_WORD);

export function startKeys(group: number, words: number): void {
  for (let word = 0; word < words; word++) keys[keysBefore(group) + word] = 0;
}

/** Adds the edges of `group` and the states that they reach. False if the tables are too small. */
export function addLayer(group: number, words: number): boolean {
  const first = layers.first[group]!;
  const end = layers.end[group]!;
  const size = groups.firstCell[group + 1]! - groups.firstCell[group]!;
  const firstLink = groups.firstLink[group]!;
  const endLink = groups.firstLink[group + 1]!;
  const stateLimit = Math.min(MAX_STATES, end + ((MAX_KEY_WORDS / words) | 0)) - 9;
  const bucketBits = 33 - Math.clz32(Math.min((end - first) * (size + 1), MAX_KEY_WORDS - 1));
  for (let bucket = (1 << bucketBits) - 1; bucket >= 0; bucket--) buckets[bucket] = EMPTY;
  describeGroup(firstLink, endLink, words);

  for (let state = first; state < end; state++) {
    if (used.states > stateLimit || used.edges > MAX_EDGES - 9) return false;
    const key = keysBefore(group) + (state - first) * words;
    let fewest = 0;
    let most = size;
    for (let link = firstLink; link < endLink; link++) {
      const slot = links.slot[link]!;
      const need = links.need[link]! - ((keys[key + (slot >> 3)]! >>> ((slot & 7) * 4)) & 15);
      most = Math.min(most, need);
      fewest = Math.max(fewest, need - links.room[link]!);
    }
    states.firstEdge[state] = used.edges;
    for (let mines = fewest; mines <= most; mines++) {
      const target = reach(group, key, mines, words, bucketBits);
      states.fewest[target] = Math.min(states.fewest[target]!, states.fewest[state]! + mines);
      states.most[target] = Math.max(states.most[target]!, states.most[state]! + mines);
      edges.target[used.edges] = target;
      edges.mines[used.edges++] = mines;
    }
  }
  states.firstEdge[end] = used.edges;
  return true;
}

function describeGroup(firstLink: number, endLink: number, words: number): void {
  for (let word = 0; word < words; word++) gain[word] = loss[word] = 0;
  for (let link = firstLink; link < endLink; link++) {
    const slot = links.slot[link]!;
    const shift = (slot & 7) * 4;
    gain[slot >> 3]! += 1 << shift;
    if (links.room[link] === 0) loss[slot >> 3]! += links.need[link]! << shift;
  }
}

/** The state that `key` becomes with `mines` more, found in the hash table or added to it. */
function reach(group: number, key: number, mines: number, words: number, bits: number): number {
  const origin = keysBefore(group + 1) - layers.end[group]! * words;
  const fresh = origin + used.states * words;
  let hash = 0;
  for (let word = 0; word < words; word++) {
    const value = (keys[key + word]! + Math.imul(mines, gain[word]!) - loss[word]!) | 0;
    keys[fresh + word] = value;
    hash = Math.imul(hash ^ (hash >>> 15) ^ value, 0x9e3779b1);
  }
  let bucket = hash >>> (32 - bits);
  for (; buckets[bucket] !== EMPTY; bucket = (bucket + 1) & ((1 << bits) - 1)) {
    const known = origin + buckets[bucket]! * words;
    let word = 0;
    while (word < words && keys[known + word] === keys[fresh + word]) word++;
    if (word === words) return buckets[bucket]!;
  }
  states.fewest[used.states] = 0x7fff;
  states.most[used.states] = 0;
  return (buckets[bucket] = used.states++);
}
