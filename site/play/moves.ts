import type { Cell, Game, Move } from "../../worker/contract/types";
import { isPressable, symbolAt, withCells, type Rows } from "../board/cells";
import { pressedBy } from "../board/gestures";
import type { Gesture, Note } from "../board/types";
import { isOver } from "../client/game/state";

/** What the board shows at one moment. */
export interface Frame {
  rows: Rows;
  notes: readonly Note[];
  minesLeft: number;
}

const MARKS: Partial<Record<Move["action"], string>> = { flag: "F", question: "?", unmark: "C" };

/** The move that a gesture stands for, or null where it plainly could change nothing. */
export function moveFor(
  gesture: Gesture,
  cell: Cell,
  rows: Rows,
  questionMarks: boolean,
): Move | null {
  const symbol = symbolAt(rows, cell);
  const { row, column } = cell;
  if (gesture !== "mark") {
    return pressedBy(gesture, cell, rows).length > 0 ? { action: gesture, row, column } : null;
  }
  if (symbol === "C") return { action: "flag", row, column };
  if (symbol === "F" && questionMarks) return { action: "question", row, column };
  return symbol === "F" || symbol === "?" ? { action: "unmark", row, column } : null;
}

/** The game with the player's unanswered moves drawn in: marks as made, opens as held down. */
export function frameAhead(game: Game, waiting: readonly Move[]): Frame {
  let { board: rows, minesLeft } = game;
  const notes: Note[] = [];
  for (const move of isOver(game) ? [] : waiting) {
    const [symbol, mark] = [symbolAt(rows, move), MARKS[move.action]];
    if (!mark) {
      const pressed = pressedBy(move.action === "chord" ? "chord" : "open", move, rows);
      notes.push(...pressed.map(({ row, column }): Note => ({ row, column, kind: "pressed" })));
    } else if (symbol === "F" || isPressable(symbol)) {
      minesLeft += Number(symbol === "F") - Number(mark === "F");
      rows = withCells(rows, [[move.row, move.column, mark]]);
    }
  }
  return { rows, notes, minesLeft };
}

export const countOpen = (rows: Rows): number => rows.join("").replace(/\D+/g, "").length;
