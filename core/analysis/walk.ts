// A proof as it is told to a player: what each step argues, without the steps already flagged.
import type { Position } from "../solver/position";
import type { ProofStep } from "./proof";
import { positionOf, type Visible } from "./visible";

export type Place = ProofStep["numbers"][number];

/** A number, with the mines that it still needs among the cells that are not yet known. */
export interface Clue {
  readonly place: Place;
  readonly value: number;
  /** How many cells round it were covered before the proof began. */
  readonly covered: number;
  readonly needs: number;
  readonly cells: readonly Place[];
}

export type Argument =
  /** The number needs all of its cells, or none of them. */
  | { readonly kind: "full" | "met"; readonly clue: Clue }
  /** `filled` puts in the shared cells all the mines that `cleared` can take. */
  | { readonly kind: "pair"; readonly filled: Clue; readonly cleared: Clue }
  | { readonly kind: "several" }
  | { readonly kind: "total"; readonly minesLeft: number };

export interface ToldStep extends ProofStep {
  /** Its place among all the steps, told or not. */
  readonly index: number;
  readonly argument: Argument;
  /** The cells in doubt that its numbers touch; for a pair, those that both touch. */
  readonly cells: readonly Place[];
}

/** A step that only finds flagged mines is passed over, unless it is the last. */
export function walkThrough(steps: readonly ProofStep[], visible: Visible): ToldStep[] {
  const known = positionOf(visible);
  const shown = known.clone();
  const { grid } = known;
  const told = steps.map((step, index) => {
    const clues = step.numbers.map((place) => clueAt(shown, known, visible.board, place));
    const argument = argumentOf(step, clues, known.minesLeft);
    for (const place of step.mines) known.markMine(grid.cellAt(...place));
    for (const place of step.safe) known.markSafe(grid.cellAt(...place));
    const cells =
      argument.kind === "pair"
        ? sharedBy(argument.filled, argument.cleared)
        : clues.flatMap((clue) => clue.cells);
    return { ...step, index, argument, cells };
  });
  const isFlagged = ([row, column]: Place) => visible.board[row]![column] === "F";
  return told.filter(
    (step) => step === told.at(-1) || step.safe.length > 0 || !step.mines.every(isFlagged),
  );
}

function clueAt(shown: Position, known: Position, board: readonly string[], place: Place): Clue {
  const cell = known.grid.cellAt(...place);
  return {
    place,
    value: Number(board[place[0]]![place[1]]),
    covered: shown.undecidedAround(cell).length,
    needs: known.needs[cell]!,
    cells: known.undecidedAround(cell).map((each) => known.grid.placeOf(each)),
  };
}

const sharedBy = (one: Clue, other: Clue) =>
  one.cells.filter((cell) => other.cells.some((each) => `${each}` === `${cell}`));

function argumentOf(step: ProofStep, clues: readonly Clue[], minesLeft: number): Argument {
  const [one, other] = clues;
  if (step.usesTotal || !one) return { kind: "total", minesLeft };
  if (!other) return { kind: one.needs === 0 ? "met" : "full", clue: one };
  const fills = (filled: Clue, cleared: Clue) =>
    filled.needs - cleared.needs === filled.cells.length - sharedBy(filled, cleared).length;
  if (clues.length === 2 && fills(one, other)) return { kind: "pair", filled: one, cleared: other };
  if (clues.length === 2 && fills(other, one)) return { kind: "pair", filled: other, cleared: one };
  return { kind: "several" };
}
