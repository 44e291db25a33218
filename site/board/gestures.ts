import type { Cell } from "../../worker/contract/types";
import { around, isOpen, isPressable, symbolAt, type Rows } from "./cells";
import type { BoardView, Gesture } from "./types";

/** What a plain click, tap or Enter means on this cell. */
export function plainGesture({ rows, input }: BoardView, cell: Cell): Gesture {
  if (isOpen(symbolAt(rows, cell))) return "chord";
  return input === "flag" ? "mark" : "open";
}

export function allows({ rows, input }: BoardView, gesture: Gesture, cell: Cell): boolean {
  if (input === "dig") return gesture === "open" && isPressable(symbolAt(rows, cell));
  return input !== "none";
}

export function pressedBy(gesture: Gesture, cell: Cell, rows: Rows): Cell[] {
  if (gesture === "mark") return [];
  const reached = gesture === "chord" ? around(cell) : [cell];
  return reached.filter((each) => isPressable(symbolAt(rows, each)));
}
