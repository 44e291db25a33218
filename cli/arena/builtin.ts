import { playLayout } from "../../core/bots/minesweeper";
import { LEVELS } from "../../core/contract/levels";
import { trusted } from "../../core/contract/result";
import { DEFAULT_SETTINGS } from "../../core/contract/settings";
import { placerFor } from "../../core/engine/placers";
import { seededRandom } from "../../core/random/sources";
import { type Contestant, CORNER } from "./contestant";
import type { Plan } from "./orders";

/** The solver needs no referee, whose work would take longer than its own. */
export function builtin({ level, firstOpen }: Plan): Contestant {
  const settings = { ...DEFAULT_SETTINGS, ...LEVELS[level], firstOpen };
  return {
    play(seed) {
      // As the API reads a seed.
      const random = seededRandom(seed.normalize("NFC"));
      const layout = trusted(placerFor(settings, random).place(CORNER)).toSnapshot();
      const startedAt = performance.now();
      const { won, guesses, opens } = playLayout(layout, CORNER);
      const timing = { thinkingMs: performance.now() - startedAt, timedMoves: opens.length - 1 };
      return {
        outcome: { status: won ? "won" : "lost", guesses, ...timing },
        layout,
        moves: opens,
      };
    },
    leave() {},
  };
}
