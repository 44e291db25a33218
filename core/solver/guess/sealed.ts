// A region is sealed if no number outside it, shown now or later, can tell its arrangements apart,
// and nor can the mine total. Waiting then gains nothing: a guess in it is due whenever it is taken.
import type { Budget } from "../budget";
import { countBits } from "../masks";
import { type Position, UNDECIDED } from "../position";
import { canShow, chainFrom, isBlind } from "./coin-toss";

/** Every arrangement of a region is tried. Only a chain of two-cell numbers may be longer. */
const MOST_CELLS = 12;

/** Whether an undecided cell of a solved position lies in a sealed region. */
export function isSealed(position: Position, cell: number, budget: Budget): boolean {
  if (isBlind(position, chainFrom(position, cell))) return true;
  const cellsOf = (clues: readonly number[]) => [...position.undecidedAroundAny(clues)];
  const joined = position.cluesJoinedTo(cell);
  budget.spend(100 * joined.length);
  const regions = [...position.cluesAround(cell).map((clue) => [clue]), joined].map(cellsOf);
  if (position.undecided <= MOST_CELLS) regions.push(position.cellsIn(UNDECIDED));
  return regions.some(
    (region) =>
      region.length > 1 && region.length <= MOST_CELLS && looksAlike(position, region, budget),
  );
}

/** An arrangement is a bit for each cell of the region, and so is what a witness sees of it. */
function looksAlike(position: Position, region: readonly number[], budget: Budget): boolean {
  const sights = new Map<number, number>();
  region.forEach((cell, index) => {
    for (const offset of position.grid.around) {
      const witness = cell + offset;
      if (region.includes(witness) || !canShow(position, witness)) continue;
      sights.set(witness, (sights.get(witness) ?? 0) | (1 << index));
    }
  });
  const whole = (1 << region.length) - 1;
  const demands = [...sights]
    .filter(([clue]) => position.isClue(clue))
    .filter(([clue, sight]) => countBits(sight) === countBits(position.masks[clue]!))
    .map(([clue, sight]) => ({ sight, mines: position.needs[clue]! }));
  if (region.length === position.undecided) {
    demands.push({ sight: whole, mines: position.minesLeft });
  }

  const views = [whole, ...sights.values()];
  let first: number | undefined;
  for (let layout = 0; layout <= whole; layout++) {
    budget.spend(4);
    if (demands.some(({ sight, mines }) => countBits(layout & sight) !== mines)) continue;
    const model = (first ??= layout);
    if (views.some((sight) => countBits(layout & sight) !== countBits(model & sight))) return false;
  }
  return true;
}
