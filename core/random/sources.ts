import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import type { Random } from "../domain/random";

const WORD_VALUES = 2 ** 32;

export function randomFrom(moreWords: () => Uint32Array): Random {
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

/** Draws from a platform's `crypto`. */
export const secureRandomFrom = (source: {
  getRandomValues(words: Uint32Array<ArrayBuffer>): Uint32Array;
}): Random => randomFrom(() => source.getRandomValues(new Uint32Array(1024)));

/** SHA-256 of "N:SEED" for N from 0, as big-endian words. Seeds are promised to last: keep it so. */
export function seededRandom(seed: string): Random {
  let round = 0;
  return randomFrom(() => {
    const digest = sha256(utf8ToBytes(`${round++}:${seed}`));
    const view = new DataView(digest.buffer, digest.byteOffset);
    const words = new Uint32Array(8);
    for (let index = 0; index < 8; index++) words[index] = view.getUint32(4 * index);
    return words;
  });
}
