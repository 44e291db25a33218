// An Elo rating, in which each puzzle is a game against its lesson.
import type { Random } from "../../domain/random";
import { LESSON_IDS, type LessonId, LESSONS } from "./course";

export const FIRST_RATING = 400;
const LEAST_RATING = 100;
/** Large, so that a strong player is past the first lessons within a few puzzles. */
const STAKE = 120;
/** Puzzles are a little below the player, who should solve about two in three. */
const EASE = 100;
const CHOICES = 4;

export function ratingAfter(rating: number, lesson: LessonId, isSolved: boolean): number {
  const expected = 1 / (1 + 10 ** ((LESSONS[lesson].rating - rating) / 400));
  const change = STAKE * (Number(isSolved) - expected);
  return Math.max(LEAST_RATING, rating + (isSolved ? Math.ceil(change) : Math.floor(change)));
}

/** One of the lessons nearest to a player's strength, and not the one just played. */
export function lessonFor(rating: number, random: Random, previous?: LessonId): LessonId {
  const gap = (lesson: LessonId) => Math.abs(LESSONS[lesson].rating - (rating - EASE));
  const near = LESSON_IDS.toSorted((one, other) => gap(one) - gap(other))
    .slice(0, CHOICES)
    .filter((lesson) => lesson !== previous);
  return near[random(near.length)]!;
}
