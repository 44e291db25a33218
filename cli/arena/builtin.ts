import { playLayout } from "../../core/bots/minesweeper";
import type { Settings } from "../../core/contract/settings";
import { placerFor } from "../../core/engine/placers";
import { seededRandom } from "../../core/random/sources";
import { type Contestant, CORNER, laid } from "./contestant";

/** The solver needs no referee, whose work would take longer than its own. */
export function builtin(settings: Settings): Contestant {
  return {
    play(seed) {
      // As the API reads a seed.
      const random = seededRandom(seed.normalize("NFC"));
      const layout = laid(placerFor(settings, random).place(CORNER)).toSnapshot();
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
