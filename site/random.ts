import { secureRandomFrom } from "../core/random/sources";

/** `getRandomValues` is there over plain HTTP too, as most of `crypto` is not. */
export const secureRandom = secureRandomFrom(crypto);
