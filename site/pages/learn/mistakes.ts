// The player's own mistakes, kept in the browser as puzzles.
import { isPuzzle, type Puzzle } from "../../../core/analysis/lessons/puzzle";
import { Stored } from "../../store/item";

const MOST_KEPT = 30;

/** A solved one stays, so that looking at its game again does not bring it back. */
type Mistake = Puzzle & { readonly isSolved?: boolean };

const mistakes = new Stored<readonly Mistake[]>("mistakes", (found) =>
  Array.isArray(found) ? found.filter(isPuzzle) : [],
);

const isSame = (one: Puzzle, other: Puzzle) => `${one.board}` === `${other.board}`;

/** The newest first. */
export const openMistakes = (): Puzzle[] => mistakes.value.filter(({ isSolved }) => !isSolved);

/** Keeps a finished game's mistakes for /learn#mistakes. Returns how many of them wait there. */
export function keepMistakes(puzzles: readonly Puzzle[]): number {
  const made = puzzles.toReversed();
  const fresh = made.filter((puzzle) => !mistakes.value.some((kept) => isSame(kept, puzzle)));
  if (fresh.length > 0) mistakes.update((kept) => [...fresh, ...kept].slice(0, MOST_KEPT));
  return openMistakes().filter((kept) => made.some((puzzle) => isSame(kept, puzzle))).length;
}

export function settleMistake(puzzle: Puzzle): void {
  mistakes.update((all) =>
    all.map((kept) => (isSame(kept, puzzle) ? { ...kept, isSolved: true } : kept)),
  );
}
