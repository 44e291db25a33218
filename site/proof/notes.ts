import { useLayoutEffect } from "preact/hooks";
import type { Place } from "../../core/analysis/proof";
import type { Note } from "../board/types";
import "./notes.css";

export type ShowNotes = (notes: readonly Note[]) => void;

export const notesAt = (places: readonly Place[], kind: Note["kind"]): Note[] =>
  places.map(([row, column]) => ({ row, column, kind }));

/** Hands notes to the board's owner whenever they change, and takes them back at the end. */
export function useNotes(notes: readonly Note[], show: ShowNotes): void {
  useLayoutEffect(() => {
    show(notes);
    return () => show([]);
  }, [JSON.stringify(notes)]);
}
