import type { Cell } from "../../core/contract/types";
import { signal } from "@preact/signals";
import { commonText } from ".";

/** Whether the page's board is drawn with its rows as columns. */
export const drawnTall = signal(false);

/** A cell's row and column in words, as the reader sees them. */
export function placeOf({ row, column }: Cell): string {
  const [down, across] = drawnTall.value ? [column, row] : [row, column];
  return commonText().place({ row: down + 1, column: across + 1 });
}
