import { ANALYSIS_EXAMPLES } from "./analysis-examples";
import { DUEL_EXAMPLES } from "./duel-examples";
import { GAME_EXAMPLES } from "./game-examples";
import { GROUP_EXAMPLES } from "./group-examples";
import { PARTY_EXAMPLES } from "./party-examples";

/** A body and an answer for each operation, by its name. */
export const EXAMPLES: Record<string, { body?: unknown; answer: unknown }> = {
  ...GAME_EXAMPLES,
  ...ANALYSIS_EXAMPLES,
  ...PARTY_EXAMPLES,
  ...GROUP_EXAMPLES,
  ...DUEL_EXAMPLES,
  checkHealth: { answer: { ok: true, version: "1.1.0", build: "5d41c07be2a9" } },
  describeApi: { answer: { openapi: "3.1.0" } },
};
