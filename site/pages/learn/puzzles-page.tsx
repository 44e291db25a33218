import { useState } from "preact/hooks";
import type { LessonId } from "../../../core/analysis/lessons/course";
import { makePuzzle } from "../../../core/analysis/lessons/make-puzzle";
import { lessonFor } from "../../../core/analysis/lessons/strength";
import { secureRandom } from "../../random";
import { progress, ratePuzzle } from "./progress";
import { type Attempt, PuzzleView } from "./puzzle-view";
import { Heading } from "./stage";
import { learnText } from "./text";

function deal(previous?: LessonId) {
  const { rating } = progress.value;
  return { rating, puzzle: makePuzzle(lessonFor(rating, secureRandom, previous), secureRandom) };
}

export function PuzzlesPage() {
  const text = learnText();
  const [{ puzzle, rating: before }, setDealt] = useState(deal);
  const { rating } = progress.value;
  const change = rating - before;

  function rate({ isRight, hadHint }: Attempt) {
    if (!(isRight && hadHint)) ratePuzzle(puzzle.lesson, isRight);
  }

  return (
    <>
      <Heading title={text.puzzles.name}>
        <span class="learn-rating">
          {text.strength({ rating })}
          {change !== 0 && (
            <b class={change > 0 ? "up" : "error"}>{change > 0 ? `+${change}` : `−${-change}`}</b>
          )}
        </span>
      </Heading>
      <PuzzleView
        key={puzzle}
        puzzle={puzzle}
        namesLesson
        onAttempt={rate}
        onNext={() => setDealt(deal(puzzle.lesson))}
      />
    </>
  );
}
