import type { Cell } from "../../core/contract/types";
import { isNumber, canOpen } from "../../core/domain/minesweeper/board/face";
import { glyphAt, type Rows } from "../../core/domain/minesweeper/board/rows";
import { around } from "./cells";
import type { BoardView, Gesture } from "./types";

/** What a plain click, tap or Enter means on this cell. */
export function plainGesture({ rows, input }: BoardView, cell: Cell): Gesture {
  if (isNumber(glyphAt(rows, cell))) return "chord";
  return input === "flag" ? "mark" : "open";
}

export function allows({ rows, input }: BoardView, gesture: Gesture, cell: Cell): boolean {
  if (input === "dig") return gesture === "open" && canOpen(glyphAt(rows, cell));
  return input !== "none";
}

export function pressedBy(gesture: Gesture, cell: Cell, rows: Rows): Cell[] {
  if (gesture === "mark") return [];
  const reached = gesture === "chord" ? around(cell) : [cell];
  return reached.filter((each) => canOpen(glyphAt(rows, each)));
}
