import { COVERED, FLAG, QUESTION } from "../domain/minesweeper/board/face";
import type { ClickAction } from "./commands";

/** What a right press asks for. */
export function nextMark(face: string, questionMarks: boolean): ClickAction {
  if (face === COVERED) return "flag";
  if (face === FLAG && questionMarks) return "question";
  return face === FLAG || face === QUESTION ? "unmark" : "none";
}
