// One board of a timed drill. As in any puzzle, the solver judges, and no hidden layout.
import type { Cell, Move } from "../../contract/types";
import { isSameCell } from "../../domain/minesweeper/board/cell";
import { Faces } from "../../domain/minesweeper/board/faces";
import { intentOf } from "../../domain/minesweeper/board/move";
import { painted, type Rows } from "../../domain/minesweeper/board/rows";
import type { Visible } from "../visible";

export interface Drill extends Visible {
  /** All that the numbers prove safe. */
  readonly safe: readonly Cell[];
  /** Those that count, and how many of them must be opened. */
  readonly targets: readonly Cell[];
  readonly wanted: number;
  /** One way to do it in the fewest clicks. */
  readonly best: readonly Move[];
}

export interface Attempt {
  /** The board with the player's flags. An opened cell stays covered, since it has no number. */
  readonly rows: Rows;
  readonly opened: readonly Cell[];
  readonly clicks: number;
  /** A cell that was opened without proof. */
  readonly unproved?: Cell;
}

export type Outcome = "playing" | "passed" | "wasteful" | "unproved";

const isAmong = (cells: readonly Cell[], cell: Cell) =>
  cells.some((each) => isSameCell(each, cell));

export const attemptAt = ({ board }: Drill): Attempt => ({ rows: board, opened: [], clicks: 0 });

export const cellsToGo = ({ targets, wanted }: Drill, { opened }: Attempt): number =>
  Math.max(0, wanted - opened.filter((cell) => isAmong(targets, cell)).length);

export function outcomeOf(drill: Drill, attempt: Attempt): Outcome {
  if (attempt.unproved) return "unproved";
  if (cellsToGo(drill, attempt) > 0) return "playing";
  return attempt.clicks > drill.best.length ? "wasteful" : "passed";
}

/** Every click counts, whether or not it does anything. */
export function playDrill(drill: Drill, attempt: Attempt, move: Move): Attempt {
  if (outcomeOf(drill, attempt) !== "playing") return attempt;
  const clicks = attempt.clicks + 1;
  if (isAmong(attempt.opened, move)) return { ...attempt, clicks };
  const { marks, opens } = intentOf(move, new Faces(attempt.rows));
  const fresh = opens
    .filter((cell) => !isAmong(attempt.opened, cell))
    .map(({ row, column }) => ({ row, column }));
  const unproved = fresh.find((cell) => !isAmong(drill.safe, cell));
  if (unproved) return { ...attempt, clicks, unproved };
  return { rows: painted(attempt.rows, marks), opened: [...attempt.opened, ...fresh], clicks };
}
