import type { Dimensions } from "../../core/contract/levels";
import { LIMITS } from "../../core/contract/limits";
import type { Ask } from "../terminal/dialogue";
import type { Words } from "./words";

/** Asks for the size and the mines; `inFile` is what the answers must then be. */
export async function askDimensions(
  ask: Ask,
  words: Words,
  inFile?: Dimensions,
): Promise<Dimensions> {
  async function askFor(name: keyof Dimensions, least: number, most: number): Promise<number> {
    const expected = inFile?.[name];
    for (;;) {
      const answer = await ask(`${words[name]}\n`);
      const value = Number(answer);
      if (!/^\d+$/.test(answer) || value < least || value > most) {
        console.log(`${words.range(least, most)}\n`);
      } else if (expected !== undefined && value !== expected) {
        console.log(`${words.notAsInFile(expected)}\n`);
      } else {
        console.log();
        return value;
      }
    }
  }

  const height = await askFor("height", 1, LIMITS.side);
  // A board needs room for a mine and a safe cell.
  const width = await askFor("width", height === 1 ? 2 : 1, LIMITS.side);
  return { height, width, mines: await askFor("mines", 1, height * width - 1) };
}
