import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";

/** Draws a uniform whole number from 0 up to, but not including, the bound. */
export type Chance = (bound: number) => number;

const WORD_VALUES = 2 ** 32;

export function chanceFrom(moreWords: () => Uint32Array): Chance {
  let words: Uint32Array = new Uint32Array(0);
  let used = 0;

  function nextWord(): number {
    if (used === words.length) [words, used] = [moreWords(), 0];
    return words[used++]!;
  }

  return (bound) => {
    // The last, incomplete run of values would favour low results.
    const fairBelow = WORD_VALUES - (WORD_VALUES % bound);
    let word = nextWord();
    while (word >= fairBelow) word = nextWord();
    return word % bound;
  };
}

export const secureChance = chanceFrom(() => crypto.getRandomValues(new Uint32Array(1024)));

/** SHA-256 of "N:SEED" for N from 0, as big-endian words. Seeds are promised to last: keep it so. */
export function seededChance(seed: string): Chance {
  let round = 0;
  return chanceFrom(() => {
    const digest = sha256(utf8ToBytes(`${round++}:${seed}`));
    const view = new DataView(digest.buffer, digest.byteOffset);
    const words = new Uint32Array(8);
    for (let index = 0; index < 8; index++) words[index] = view.getUint32(4 * index);
    return words;
  });
}
