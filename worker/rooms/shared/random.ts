import { secureRandomFrom } from "../../../core/random/sources";

export const secureRandom = secureRandomFrom(crypto);
