import { useState } from "preact/hooks";
import { Finish } from "./finish";
import { settleMistake, waitingMistakes } from "./progress";
import { PuzzleView } from "./puzzle-view";
import { Heading, Onward } from "./stage";
import { learnText } from "./text";

/** A mistake is settled by a right first answer. Any other comes round again. One game's may come first. */
export function MistakesPage({ gameId }: { gameId?: string | undefined }) {
  const text = learnText();
  const [queue, setQueue] = useState(() => [
    ...new Set([...waitingMistakes(gameId), ...waitingMistakes()]),
  ]);
  const [round, setRound] = useState(0);
  const [puzzle, ...rest] = queue;
  const waiting = waitingMistakes().length;

  function next() {
    setQueue(rest.length > 0 ? rest : waitingMistakes());
    setRound(round + 1);
  }

  return (
    <>
      <Heading title={text.mistakes.name}>
        {puzzle && <span class="learn-rating">{text.mistakes.waiting({ count: waiting })}</span>}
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
