import type { Budget } from "../budget";
import { type Position, UNDECIDED } from "../position";

const ROUNDS = 30;
/** An estimate stays this far from 0 and 1, which would claim a proof. */
const DOUBT = 0.001;

/**
 * Proportional fitting, for positions too hard to count: scales the odds round each number in turn,
 * then over the whole board, so that the mines expected there approach the mines needed.
 */
export function refineEstimates(position: Position, chances: Float64Array, budget: Budget): void {
  const undecided = position.cellsIn(UNDECIDED);
  const demands = position
    .clues()
    .map((clue) => ({ cells: position.undecidedAround(clue), mines: position.needs[clue]! }));
  demands.push({ cells: undecided, mines: position.minesLeft });
  budget.spend(ROUNDS * 2 * (undecided.length + 8 * demands.length));
  for (const cell of undecided) chances[cell] = doubted(chances[cell]!);
  for (let round = 0; round < ROUNDS; round++) {
    for (const { cells, mines } of demands) fit(chances, cells, mines);
  }
}

const doubted = (chance: number) => Math.min(Math.max(chance, DOUBT), 1 - DOUBT);

function fit(chances: Float64Array, cells: readonly number[], mines: number): void {
  let expected = 0;
  for (const cell of cells) expected += chances[cell]!;
  const minedScale = mines / expected;
  const clearScale = (cells.length - mines) / (cells.length - expected);
  for (const cell of cells) {
    const mined = chances[cell]! * minedScale;
    chances[cell] = doubted(mined / (mined + (1 - chances[cell]!) * clearScale));
  }
}
