import { deduce } from "../../solver/rules";
import { positionOf, type Visible } from "../visible";
import type { Place } from "../proof";
import { isLessonId, type LessonId, type Task, TASKS } from "./course";

/** Every flag on its board is a mine that the numbers prove. */
export interface Puzzle extends Visible {
  readonly lesson: LessonId;
  readonly task: Task;
  /** In a puzzle made of a mistake, the cell that the player opened. */
  readonly played?: Place;
}

/** A guess within this much of the least risk is as good as any. */
export const NEAR_ENOUGH = 0.05;

/** The puzzle for the solver, with its flags as found mines. */
export const withFlagsFound = ({ mines, board }: Visible): Visible => ({
  mines,
  board: board.map((row) => row.replaceAll("F", "X")),
});

const isRows = (value: unknown): value is string[] =>
  Array.isArray(value) &&
  value.length >= 1 &&
  value.length <= 100 &&
  value.every((row) => /^[0-8CFX]{1,100}$/.test(row) && row.length === value[0].length);

/** For what was stored: whether it has a puzzle's shape, and its board could have been played. */
export function isPuzzle(value: unknown): value is Puzzle {
  const { lesson, task, mines, board, played } = Object(value) as Record<string, unknown>;
  return (
    isLessonId(lesson) &&
    TASKS.includes(task as Task) &&
    (played === undefined || Array.isArray(played)) &&
    typeof mines === "number" &&
    isRows(board) &&
    deduce(positionOf(withFlagsFound({ mines, board })))
  );
}
