import type { LessonId } from "../../core/analysis/lessons/course";
import type { Summary } from "./summary";

/** A longer wait is taken for a break, and not for thought. */
const LONGEST_THOUGHT_MS = 60_000;

/** Gives each open the time since the open before it, flags and all, and sums that by its lesson. */
export function timeByLesson(
  moves: readonly { version: number; atMs: number }[],
  lessons: readonly { version: number; lesson: LessonId | null }[],
): NonNullable<Summary["spent"]> {
  const times = new Map(moves.map(({ version, atMs }) => [version, atMs]));
  const spent: NonNullable<Summary["spent"]> = {};
  let before = 0;
  for (const { version, lesson } of lessons) {
    const atMs = times.get(version) ?? before;
    const [ms, count] = (lesson && spent[lesson]) ?? [0, 0];
    if (lesson) spent[lesson] = [ms + Math.min(atMs - before, LONGEST_THOUGHT_MS), count + 1];
    before = atMs;
  }
  return spent;
}
