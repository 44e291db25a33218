import { useState } from "preact/hooks";
import { Finish } from "./finish";
import { openMistakes, settleMistake } from "./mistakes";
import { PuzzleView } from "./puzzle-view";
import { Heading, Onward } from "./stage";
import { learnText } from "./text";

/** A mistake is settled by a right first answer. Any other comes round again. */
export function MistakesPage() {
  const text = learnText();
  const [queue, setQueue] = useState(openMistakes);
  const [round, setRound] = useState(0);
  const [puzzle, ...rest] = queue;
  const waiting = openMistakes().length;

  function next() {
    setQueue(rest.length > 0 ? rest : openMistakes());
    setRound(round + 1);
  }

  return (
    <>
      <Heading title={text.mistakes.name}>
        {puzzle && <span class="learn-rating">{text.mistakes.waiting(waiting)}</span>}
      </Heading>
      {puzzle ? (
        <PuzzleView
          key={round}
          puzzle={puzzle}
          namesLesson
          onAttempt={({ isRight }) => isRight && settleMistake(puzzle)}
          onNext={next}
          {...(waiting === 0 && { nextLabel: text.finish })}
        />
      ) : (
        <Finish title={text.mistakes.none} remark={text.mistakes.about}>
          <Onward href="/">{text.playAGame}</Onward>
        </Finish>
      )}
    </>
  );
}
