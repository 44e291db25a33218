// Where a guess can lead: each number that it may show, and on through the safe cells that it proves.
import { markProved } from "../../odds/odds";
import { SAFE } from "../../position";
import { twoMoveScore } from "../lookahead";
import { mayTell } from "../next-safety";
import type { Outcome, WhatIf } from "../what-if";
import { type EndFeatures, endFeatures } from "./end-features";
import { Survey } from "./survey";

/** With more safe cells than this, opened or still to open, a line is taken to go on well. */
const FEW_SAFE_CELLS = 4;
/** How likely a line must be for its safe cells to be opened, and for its next guess to be scored. */
const WORTH_OPENING = 0.04;
const WORTH_GUESSING = 0.02;

export interface End {
  /** Among the undecided neighbours of the guess. */
  readonly mines: number;
  /** The chance of getting here. */
  readonly share: number;
  readonly features: EndFeatures;
}

export function endsOf(whatIf: WhatIf, cell: number, start: Survey): End[] {
  const ends: End[] = [];
  const room = new Uint8Array(start.isFrontier.length);

  function follow(from: WhatIf, outcome: Outcome, mines: number, share: number, depth: number) {
    const { position, odds } = outcome;
    markProved(position, odds);
    const telling = position.cellsIn(SAFE).filter((each) => mayTell(position, each));
    const onward = from.after(outcome);
    const isStuck = telling.length === 0;
    if (!isStuck && share >= WORTH_OPENING && telling.length + depth <= FEW_SAFE_CELLS) {
      for (const next of onward.openings(mostForeseeable(outcome, telling))) {
        follow(onward, next, mines, share * next.share, depth + 1);
      }
      return;
    }
    whatIf.budget.spend(500 + room.length / 2);
    const end = new Survey(position, odds, room);
    const nextScore = isStuck && share >= WORTH_GUESSING ? bestScoreIn(onward, end) : 0;
    const features = endFeatures({ start, end, share, depth, telling, nextScore });
    ends.push({ mines, share, features });
  }

  for (const outcome of whatIf.openings(cell)) {
    follow(whatIf, outcome, outcome.mines, outcome.share, 0);
  }
  return ends;
}

/** Opening it first splits a line least. */
function mostForeseeable(
  { position, odds: { chances } }: Outcome,
  cells: readonly number[],
): number {
  const varianceOf = (cell: number) =>
    position
      .undecidedAround(cell)
      .reduce((sum, next) => sum + chances[next]! * (1 - chances[next]!), 0);
  return cells.reduce((best, cell) => (varianceOf(cell) < varianceOf(best) ? cell : best));
}

function bestScoreIn(whatIf: WhatIf, { safest, blankest }: Survey): number {
  const cells = blankest === undefined ? safest : [...new Set([...safest, blankest])];
  return cells.reduce((best, cell) => Math.max(best, twoMoveScore(whatIf, cell, best)), 0);
}
