import type { Click } from "../../core/contract/commands";
import { nextMark } from "../../core/contract/next-mark";
import type { Cell } from "../../core/contract/types";
import { glyphAt, type Rows } from "../../core/domain/minesweeper/board/rows";
import type { Gesture, Means } from "../board/types";

const USUAL_BUTTONS = { open: "left", none: "left", mark: "right", chord: "chord" } as const;

/** The click that a gesture stands for. A finger knows only flags, which go on and off in one press. */
export function clickFor(
  gesture: Gesture | "none",
  { row, column }: Cell,
  { rows, questionMarks, by }: { rows: Rows; questionMarks: boolean; by?: Means | undefined },
): Click {
  const face = glyphAt(rows, { row, column });
  const isFinger = by === "finger";
  const mark = isFinger ? nextMark(face.replace("?", "C"), false) : nextMark(face, questionMarks);
  const button = by && !isFinger ? by : USUAL_BUTTONS[gesture];
  return { type: "click", action: gesture === "mark" ? mark : gesture, row, column, button };
}
