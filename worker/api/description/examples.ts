import { DUEL_EXAMPLES } from "./duel-examples";
import { GAME_EXAMPLES } from "./game-examples";

/** A body and an answer for each operation, by its name. */
export const EXAMPLES: Record<string, { body?: unknown; answer: unknown }> = {
  ...GAME_EXAMPLES,
  ...DUEL_EXAMPLES,
  describeApi: { answer: { openapi: "3.1.0" } },
};
