import type { Cell } from "../../../core/contract/types";
import { neighboursOf } from "../../../core/domain/minesweeper/board/cell";
import { canOpen, standsForMine } from "../../../core/domain/minesweeper/board/face";
import { glyphAt, type Rows } from "../../../core/domain/minesweeper/board/rows";
import { allows, plainGesture } from "../gestures";
import type { BoardView, Gesture } from "../types";

/** The unflagged neighbours of a number, if it needs every one of them for its mines. */
function sureMinesAround(rows: Rows, cell: Cell): Cell[] {
  const neighbours = neighboursOf(cell);
  const covered = neighbours.filter((each) => canOpen(glyphAt(rows, each)));
  const marked = neighbours.filter((each) => standsForMine(glyphAt(rows, each)));
  return String(covered.length + marked.length) === glyphAt(rows, cell) ? covered : [];
}

/** What a tap does: one gesture, or a flag for each mine that its number proves. */
export function meaningOfTap(view: BoardView, cell: Cell): [Gesture, Cell][] {
  const mines = view.settings.tapToFlag ? sureMinesAround(view.rows, cell) : [];
  if (mines.length === 0) return [[plainGesture(view, cell), cell]];
  return mines.map((mine) => ["mark", mine]);
}

/** What a tap does not. Where there is nothing else to do, a long press is a slow tap. */
export function meaningOfHold(view: BoardView, cell: Cell): Gesture | null {
  const tap = plainGesture(view, cell);
  const hold = tap === "mark" ? "open" : "mark";
  return tap !== "chord" && allows(view, hold, cell) ? hold : null;
}
