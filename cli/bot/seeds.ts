import { LIMITS } from "../../core/contract/limits";
import { Misuse } from "../failure";

/** Games count from 1. */
export const seedOfGame = (seed: string, game: number): string => `${seed}-${game}`;

export function checkSeed(seed: string | undefined, games: number): void {
  if (seed !== undefined && Array.from(seedOfGame(seed, games)).length > LIMITS.seedLength)
    throw new Misuse(`--seed and the game's number must fit ${LIMITS.seedLength} characters.`);
}
