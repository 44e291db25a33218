// Every step of one number or two that could lead to what is `known`. Each has just one set of
// premises: to show that some of a number's cells are mines, its safe ones must be known, and so on.
import { oppositePlace, seenFromHere, SIZE_OF } from "../masks";
import { MINE, type Position } from "../position";
import type { Inference } from "./inference";
import { patternOf } from "./patterns";

function split(known: Position, clue: number, mask: number) {
  const mines: number[] = [];
  const safe: number[] = [];
  for (const cell of known.cellsAround(clue, mask)) {
    (known.states[cell] === MINE ? mines : safe).push(cell);
  }
  return { mines, safe };
}

export function singleSteps(shown: Position, known: Position): Inference[] {
  const steps: Inference[] = [];
  for (const clue of shown.clues()) {
    if (known.masks[clue] !== 0) continue;
    const { mines, safe } = split(known, clue, shown.masks[clue]!);
    const add = (premises: number[], cells: number[]) =>
      steps.push({ numbers: [clue], usesTotal: false, premises, cells, effort: 1 });
    if (mines.length > 0) add(safe, mines);
    if (safe.length > 0) add(mines, safe);
  }
  return steps;
}

export function pairSteps(shown: Position, known: Position): Inference[] {
  const steps: Inference[] = [];
  for (const clue of shown.clues()) {
    for (let place = 0; place < shown.grid.nearby.length; place++) {
      const step = pairStep(shown, known, clue, place);
      if (step) steps.push(step);
    }
  }
  return steps;
}

/** The overlap rule, where `clue` fills its own cells and the number at `place` clears its own. */
function pairStep(shown: Position, known: Position, clue: number, place: number) {
  const { masks, needs, grid } = shown;
  const other = clue + grid.nearby[place]!;
  if (!shown.isClue(other)) return undefined;
  const shared = masks[clue]! & seenFromHere(place, masks[other]!);
  const own = masks[clue]! & ~shared;
  const otherOwn = masks[other]! & ~seenFromHere(oppositePlace(place), shared);
  if (SIZE_OF[shared]! < 2 || own & known.masks[clue]! || otherOwn & known.masks[other]!) {
    return undefined;
  }
  const filled = split(known, clue, own);
  const cleared = split(known, other, otherOwn);
  const cells = [...filled.mines, ...cleared.safe];
  // Where the shared cells are all alike, this is only two single steps in a row.
  const sharedMines = needs[clue]! - filled.mines.length;
  if (cells.length === 0 || sharedMines === 0 || sharedMines === SIZE_OF[shared]) return undefined;

  const numbers = [clue, other];
  const premises = [...filled.safe, ...cleared.mines];
  return { numbers, usesTotal: false, premises, cells, effort: effortOf(shown, numbers) };
}

/** A shape with a name is easier to see, and a long one catches the eye first. */
function effortOf(shown: Position, numbers: readonly number[]): number {
  const pattern = patternOf(shown, numbers);
  if (pattern === "1-2-1" || pattern === "1-2-2-1") return 1.5;
  return pattern === null ? 2 : 1.75;
}
