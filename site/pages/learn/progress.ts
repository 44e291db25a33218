import type { LessonId } from "../../../core/analysis/lessons/course";
import { FIRST_RATING, ratingAfter } from "../../../core/analysis/lessons/strength";
import { isRecord, Stored } from "../../store/item";

/** Puzzles to solve without a wrong answer, for a lesson to be done. */
export const DRILLS = 3;

interface Progress {
  hasWonTutorial: boolean;
  /** Puzzles solved, by lesson. */
  drills: Partial<Record<string, number>>;
  rating: number;
}

const isCount = (value: unknown): value is number => Number.isInteger(value) && Number(value) >= 0;

function revive(found: unknown): Progress {
  const given = isRecord(found) ? found : {};
  const drills = Object.entries(isRecord(given.drills) ? given.drills : {});
  return {
    ...given,
    hasWonTutorial: given.hasWonTutorial === true,
    drills: Object.fromEntries(drills.filter(([, count]) => isCount(count))) as Progress["drills"],
    rating: isCount(given.rating) ? given.rating : FIRST_RATING,
  };
}

export const progress = new Stored("learning", revive);

const change = (changes: (current: Progress) => Partial<Progress>) =>
  void progress.update((current) => ({ ...current, ...changes(current) }));

export const drillsOf = (lesson: LessonId): number =>
  Math.min(progress.value.drills[lesson] ?? 0, DRILLS);

export const countDrill = (lesson: LessonId): void =>
  change(({ drills }) => ({ drills: { ...drills, [lesson]: (drills[lesson] ?? 0) + 1 } }));

export const ratePuzzle = (lesson: LessonId, isSolved: boolean): void =>
  change(({ rating }) => ({ rating: ratingAfter(rating, lesson, isSolved) }));

export const winTutorial = (): void => change(() => ({ hasWonTutorial: true }));
