import { useLayoutEffect } from "preact/hooks";
import type { Place, ToldStep } from "../../core/analysis/walk";
import type { Note } from "../board/types";
import "./notes.css";

export type ShowNotes = (notes: readonly Note[]) => void;

export const notesAt = (places: readonly Place[], kind: Note["kind"]): Note[] =>
  places.map(([row, column]) => ({ row, column, kind }));

/** A later note on a cell replaces an earlier one. */
export function notesOfStep(
  step: ToldStep,
  earlier: readonly Pick<ToldStep, "mines" | "safe">[],
): Note[] {
  const { argument, numbers, cells } = step;
  const isSingle = argument.kind === "full" || argument.kind === "met";
  return [
    ...notesAt(numbers, "because"),
    ...notesAt(argument.kind === "pair" ? [argument.cleared.place] : [], "beside"),
    ...notesAt(isSingle ? [] : cells, "shared"),
    ...[step, ...earlier].flatMap(({ mines, safe }) => [
      ...notesAt(mines, "mine"),
      ...notesAt(safe, "safe"),
    ]),
  ];
}

/** Hands notes to the board's owner whenever they change, and takes them back at the end. */
export function useNotes(notes: readonly Note[], show: ShowNotes): void {
  useLayoutEffect(() => {
    show(notes);
    return () => show([]);
  }, [JSON.stringify(notes)]);
}
