import type { Puzzle } from "../analysis/lessons/puzzle";
import { FIRST_RATING, ratingAfter } from "../analysis/lessons/strength";
import type { Skill } from "../analysis/speed/skills";
import { idFrom } from "../random/tokens";
import { allOf, type FactOf, type Facts, idOf } from "./facts";

export interface Progress {
  readonly hasWonTutorial: boolean;
  /** Puzzles solved, by lesson. */
  readonly drills: ReadonlyMap<string, number>;
  readonly rating: number;
}

export function progressOf(facts: Facts): Progress {
  const carried = allOf(facts, "carried");
  const drills = new Map<string, number>();
  for (const [lesson, count] of carried.flatMap((fact) => Object.entries(fact.drills ?? {})))
    drills.set(lesson, Math.max(count, drills.get(lesson) ?? 0));
  const ratings = carried.flatMap((fact) => fact.rating ?? []);
  let rating = ratings.length > 0 ? Math.max(...ratings) : FIRST_RATING;

  const learned = allOf(facts, "learned");
  for (const { by, lesson, isSolved } of learned) {
    if (lesson && by === "drill") drills.set(lesson, (drills.get(lesson) ?? 0) + 1);
    if (lesson && by === "puzzle") rating = ratingAfter(rating, lesson, isSolved);
  }
  return { hasWonTutorial: learned.some(({ by }) => by === "tutorial"), drills, rating };
}

export function runsIn(facts: Facts, skill: Skill): { runs: number; bestMs: number | null } {
  const times = allOf(facts, "timed").flatMap((run) => (run.skill === skill ? run.elapsedMs : []));
  return { runs: times.length, bestMs: times.sort((one, other) => one - other)[0] ?? null };
}

export const tutorialWon = (at: number): FactOf<"learned"> => ({
  type: "learned",
  id: idOf("learned", "tutorial"),
  at,
  by: "tutorial",
  isSolved: true,
});

/** A mistake is known by its position, so it is kept once however often its game is reviewed. */
export const mistakeOf = (puzzle: Puzzle, at: number, isSolved = false): FactOf<"mistake"> => ({
  type: "mistake",
  id: idOf("mistake", idFrom(...puzzle.board)),
  at,
  puzzle: isSolved ? null : puzzle,
});

/** The newest first. With a game's id, only those that were made in it. */
export const openMistakes = (facts: Facts, gameId?: string): Puzzle[] =>
  allOf(facts, "mistake")
    .filter((mistake) => !gameId || mistake.gameId === gameId)
    .flatMap(({ puzzle }) => puzzle ?? [])
    .reverse();
