// Where a guess can lead: each number that it may show, and on through a lone safe cell that it proves.
import { markProved } from "../../odds/odds";
import { SAFE } from "../../position";
import { twoMoveScore } from "../lookahead";
import { mayTell } from "../next-safety";
import type { Outcome, WhatIf } from "../what-if";
import { type EndFeatures, endFeatures } from "./end-features";
import { Survey } from "./survey";

/** How many lone safe cells are opened in a row. */
const FURTHER_MOVES = 2;
/** A line that is less likely than this is judged as it stands. */
const LIKELY = 0.04;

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
    const onward = share >= LIKELY ? from.after(outcome) : undefined;
    if (onward && telling.length === 1 && depth < FURTHER_MOVES) {
      for (const next of onward.openings(telling[0]!)) {
        follow(onward, next, mines, share * next.share, depth + 1);
      }
      return;
    }
    whatIf.budget.spend(500 + room.length / 2);
    const end = new Survey(position, odds, room);
    const nextScore = onward && telling.length === 0 ? bestScoreIn(onward, end) : 0;
    const features = endFeatures({ start, end, share, depth, telling, nextScore });
    ends.push({ mines, share, features });
  }

  for (const outcome of whatIf.openings(cell)) {
    follow(whatIf, outcome, outcome.mines, outcome.share, 0);
  }
  return ends;
}

function bestScoreIn(whatIf: WhatIf, { safest, blankest }: Survey): number {
  const cells = blankest === undefined ? safest : [...new Set([...safest, blankest])];
  return cells.reduce((best, cell) => Math.max(best, twoMoveScore(whatIf, cell, best)), 0);
}
