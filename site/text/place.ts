import type { Cell } from "../../core/contract/types";
import { signal } from "@preact/signals";
import { commonText } from ".";

/** Whether the page's board is drawn with its rows as columns. */
export const drawnTall = signal(false);

/** A cell's row and column in words, as the reader sees them. */
export function placeOf({ row, column }: Cell): string {
  return commonText().place(drawnTall.value ? { row: column, column: row } : { row, column });
}
