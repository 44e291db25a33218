import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Problem } from "../../../worker/contract/types";
import type { Note } from "../../board/types";
import type { GameSession } from "../../client/game/session";
import { commonText, problemText } from "../../text";
import { Button } from "../../ui/button";
import { icons } from "../../ui/icons";
import "./ending.css";
import { Replay } from "./replay";
import { frameAt, loadStory, type PastFrame, type Step } from "./story";
import { endingText } from "./text";
import { findMissedCell, verdictLine } from "./verdict";

interface EndingProps {
  session: GameSession;
  /** What the board should show in place of the finished game. */
  onFrame(frame: PastFrame | null): void;
  children: ComponentChildren;
}

/** How a finished game ended, and its replay. */
export function Ending({ session, onFrame, children }: EndingProps) {
  const text = endingText();
  const { game } = session.get();
  const [story, setStory] = useState<{ steps: Step[]; missed: Note[] } | null>(null);
  const [problem, setProblem] = useState<Problem | null>(null);
  /** How many moves the replay shows; null while it is closed. */
  const [shown, setShown] = useState<number | null>(null);
  const withheld = game.raceId !== null && game.status === "lost" && game.score === null;

  async function load() {
    setProblem(null);
    const answer = await loadStory(session);
    if (!answer.ok) return setProblem(answer.problem);
    setStory({ steps: answer.value, missed: await findMissedCell(game, answer.value) });
  }

  useEffect(() => void load(), [withheld]);
  useLayoutEffect(() => {
    if (!story) return;
    const { board: rows, minesLeft, elapsedMs } = game;
    const final = { rows, minesLeft, elapsedMs, notes: story.missed };
    onFrame(shown === null ? final : frameAt(game, story.steps, shown));
  }, [story, shown]);

  const line = story && (withheld ? text.withheld : verdictLine(game, story.steps, story.missed));
  return (
    <>
      {story && shown !== null && <Replay steps={story.steps} shown={shown} onShow={setShown} />}
      <p class={problem ? "verdict error" : "verdict"} aria-live="polite">
        {problem ? problemText(problem) : line}
      </p>
      <div class="cluster afterwards">
        {problem ? (
          <Button onClick={load}>{commonText().retry}</Button>
        ) : (
          <Button
            icon={icons.play}
            disabled={!story}
            pressed={shown !== null}
            onClick={() => setShown(shown === null ? 0 : null)}
          >
            {text.replay}
          </Button>
        )}
        {children}
      </div>
    </>
  );
}
