import type { Click } from "../../core/contract/commands";
import { nextMark } from "../../core/contract/next-mark";
import type { Cell } from "../../core/contract/types";
import { glyphAt, type Rows } from "../../core/domain/minesweeper/board/rows";
import { type Button, buttonFor } from "../../core/domain/minesweeper/score/clicks";
import type { Gesture } from "../board/types";

/** The click that a gesture stands for. */
export function clickFor(
  gesture: Gesture | "none",
  { row, column }: Cell,
  {
    rows,
    questionMarks,
    button,
  }: { rows: Rows; questionMarks: boolean; button?: Button | undefined },
): Click {
  const action =
    gesture === "mark" ? nextMark(glyphAt(rows, { row, column }), questionMarks) : gesture;
  const usual = gesture === "mark" ? "right" : buttonFor(gesture === "chord" ? "chord" : "open");
  return { type: "click", action, row, column, button: button ?? usual };
}
