import type { Cell } from "../../worker/contract/types";
import { Store } from "../client/store";
import { commonText } from ".";

/** Whether the page's board is drawn with its rows as columns. */
export const drawnTall = new Store(false);

/** A cell's row and column in words, as the reader sees them. */
export function placeOf({ row, column }: Cell): string {
  return commonText().place(drawnTall.get() ? { row: column, column: row } : { row, column });
}
