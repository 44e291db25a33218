import { useMemo, useState } from "preact/hooks";
import { bestGuesses } from "../../../core/analysis/lessons/answers";
import { LESSON_IDS, type LessonId } from "../../../core/analysis/lessons/course";
import { exampleOf } from "../../../core/analysis/lessons/examples";
import { makePuzzle } from "../../../core/analysis/lessons/make-puzzle";
import { type Puzzle, withFlagsFound } from "../../../core/analysis/lessons/puzzle";
import { mineChances } from "../../../core/analysis/mine-chances";
import type { Note } from "../../board/types";
import { secureRandom } from "../../random";
import { notesAt } from "../../proof/notes";
import { ProofWalk } from "../../proof/proof-walk";
import { Button } from "../../ui/button";
import { lessonText } from "../../text/lessons";
import { CountedBoard } from "./counted-board";
import { Finish } from "./finish";
import { countDrill, DRILLS, drillsOf } from "./progress";
import { PuzzleView } from "./puzzle-view";
import { Dots, Heading, Onward, Stage } from "./stage";
import { learnText } from "./text";

function Idea({ lesson, onDone }: { lesson: LessonId; onDone(): void }) {
  const text = learnText();
  const { puzzle, steps } = useMemo(() => exampleOf(lesson), [lesson]);
  const [proofNotes, setProofNotes] = useState<readonly Note[]>([]);
  const isGuess = steps.length === 0;
  const marks = isGuess
    ? { odds: mineChances(puzzle), notes: notesAt(bestGuesses(puzzle), "guess") }
    : { notes: proofNotes };
  return (
    <Stage
      board={<CountedBoard rows={puzzle.board} mines={puzzle.mines} {...marks} />}
      lead={<p>{lessonText()[lesson].idea}</p>}
      actions={<Onward onClick={onDone}>{text.yourTurn}</Onward>}
    >
      {!isGuess && <ProofWalk {...withFlagsFound(puzzle)} steps={steps} onNotes={setProofNotes} />}
    </Stage>
  );
}

/** The idea once, and then puzzles that need it. */
export function LessonPage({ lesson }: { lesson: LessonId }) {
  const text = learnText();
  const [shown, setShown] = useState<"idea" | Puzzle | "finish">("idea");
  // A lesson that is done already keeps its dots, and is drilled for another round.
  const [solved, setSolved] = useState(drillsOf(lesson) % DRILLS);
  const drill = () => setShown(makePuzzle(lesson, secureRandom));
  const next = LESSON_IDS[LESSON_IDS.indexOf(lesson) + 1];
  const isFinished = solved === DRILLS;

  function count() {
    countDrill(lesson);
    setSolved(solved + 1);
  }

  function drillAgain() {
    setSolved(0);
    drill();
  }

  return (
    <>
      <Heading title={lessonText()[lesson].name}>
        <Dots done={drillsOf(lesson)} all={DRILLS} />
      </Heading>
      {shown === "idea" && <Idea lesson={lesson} onDone={drill} />}
      {typeof shown === "object" && (
        <PuzzleView
          key={shown}
          puzzle={shown}
          isDrill
          onAttempt={({ isRight, hadHint }) => isRight && !hadHint && count()}
          onNext={isFinished ? () => setShown("finish") : drill}
          {...(isFinished && { nextLabel: text.finish })}
        />
      )}
      {shown === "finish" && (
        <Finish title={text.lessonDone} remark={lessonText()[lesson].gist}>
          <Button onClick={drillAgain}>{text.morePractice}</Button>
          <Onward href={`#${next ?? "puzzles"}`}>
            {next ? text.nextLesson(lessonText()[next]) : text.puzzles.name}
          </Onward>
        </Finish>
      )}
    </>
  );
}
