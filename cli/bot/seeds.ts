import { LIMITS } from "../../core/contract/limits";
import { Misuse } from "../failure";

/** Games count from 1. */
export const seedOfGame = (seed: string, game: number): string => `${seed}-${game}`;

/** With `games`, it is the seed of a series. */
export function checkSeed(seed: string, games?: number): void {
  const longest = games === undefined ? seed : seedOfGame(seed, games);
  if (longest === "") throw new Misuse("--seed cannot be empty.");
  if (Array.from(longest).length <= LIMITS.seedLength) return;
  const what = games === undefined ? "--seed" : "--seed and the game's number";
  throw new Misuse(`${what} must fit ${LIMITS.seedLength} characters.`);
}
