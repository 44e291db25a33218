// What the lessons read from the ledger, and write to it.
import { computed } from "@preact/signals";
import type { LessonId } from "../../../core/analysis/lessons/course";
import type { Puzzle } from "../../../core/analysis/lessons/puzzle";
import type { Skill } from "../../../core/analysis/speed/skills";
import {
  mistakeOf,
  openMistakes,
  progressOf,
  runsIn,
  tutorialWon,
} from "../../../core/player/learning";
import { drawId } from "../../../core/random/tokens";
import { ledger } from "../../browser";
import { secureRandom } from "../../random";

/** Puzzles to solve without a wrong answer, for a lesson to be done. */
export const DRILLS = 3;

export const progress = computed(() => progressOf(ledger.facts));

function note(by: "drill" | "puzzle", lesson: LessonId, isSolved: boolean): void {
  void ledger.add([{ ...ledger.next("learned", drawId(secureRandom)), by, lesson, isSolved }]);
}

export const drillsOf = (lesson: LessonId): number =>
  Math.min(progress.value.drills.get(lesson) ?? 0, DRILLS);

export const countDrill = (lesson: LessonId): void => note("drill", lesson, true);

export const ratePuzzle = (lesson: LessonId, isSolved: boolean): void =>
  note("puzzle", lesson, isSolved);

export const runsOf = (skill: Skill) => runsIn(ledger.facts, skill);

export const countRun = (skill: Skill, elapsedMs: number): void =>
  void ledger.add([{ ...ledger.next("timed", drawId(secureRandom)), skill, elapsedMs }]);

export const winTutorial = (): void => void ledger.add([tutorialWon(Date.now())]);

/** The newest first. */
export const waitingMistakes = (gameId?: string): Puzzle[] => openMistakes(ledger.facts, gameId);

export function settleMistake(puzzle: Puzzle): void {
  const solved = mistakeOf(puzzle, 0, true);
  void ledger.add([{ ...solved, at: ledger.timeAfter(solved.id) }]);
}
