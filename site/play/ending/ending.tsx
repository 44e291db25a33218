import { useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { PlayedMove, Problem } from "../../../core/contract/types";
import { openMistakes } from "../../../core/player/learning";
import type { Note } from "../../board/types";
import { ledger } from "../../browser";
import { notesAt } from "../../proof/notes";
import { ProofWalk } from "../../proof/proof-walk";
import "../../proof/remark.css";
import { commonText } from "../../text";
import { problemText } from "../../text/problems";
import { useArmed } from "../../ui/armed";
import { Button } from "../../ui/button";
import { isPhone, isTouch } from "../../ui/device";
import { useWindowEvent } from "../../ui/hooks";
import { icons } from "../../ui/icons";
import { useShortcuts } from "../../ui/shortcuts";
import type { GameSession } from "../session/session";
import { canUndo } from "../undo";
import { contextLine } from "./context";
import { CreditList } from "./credit-list";
import "./ending.css";
import { Figures, showsFigures } from "./figures";
import { Replay } from "./replay";
import { isReplayAddress } from "./replay-address";
import { HabitLine } from "./speed/habit-line";
import { useClickReview } from "./speed/use-clicks";
import { frameAt, loadStory, type PastFrame, type Step } from "./story";
import { endingText } from "./text";
import { findMissed, type Missed, verdictLine } from "./verdict";

// It comes with this file, since each file fetched later adds to what the first load must name.
export { LiveFigures } from "./speed/live-figures";

export interface EndingProps {
  session: GameSession;
  /** What the board should show in place of the finished game. */
  onFrame(frame: PastFrame | null): void;
  /** The player has begun to study the game, or has stopped. */
  onReview?: ((isOpen: boolean) => void) | undefined;
  /** Plays on from after these moves. */
  onPlayOn?: ((moves: readonly PlayedMove[]) => void) | undefined;
  /** Starts the next game. Without it, the children lead on. */
  onNext?: (() => void) | undefined;
  /** Begins with the replay running. */
  replays?: boolean | undefined;
  /** Given while the other mines are kept out of sight. */
  onShowMines?: (() => void) | undefined;
  children: ComponentChildren;
}

function notesOn(missed: Missed | null): Note[] {
  if (!missed) return [];
  const numbers = notesAt(missed.steps.at(-1)?.numbers ?? [], "because");
  return missed.isMine ? numbers : [...numbers, { ...missed.cell, kind: "safe" }];
}

/** On a phone, the board and what drives it fill the screen between them. */
function useStudyInSight(study: string | null): void {
  useEffect(() => {
    if (!study || !isPhone.value) return;
    document.querySelector(".result")?.scrollTo(0, 0);
    document.querySelector(".play")?.scrollIntoView();
  }, [study]);
}

/** How a finished game ended, what to try next, and its replay. */
export function Ending(props: EndingProps) {
  const { session, onFrame, onReview, onPlayOn, onNext, onShowMines, children } = props;
  const text = endingText();
  const game = session.game.value;
  const { trail = { points: [], pathPx: 0 }, replayOf } = session.notes;
  const [story, setStory] = useState<{ steps: Step[]; missed: Missed | null } | null>(null);
  const [problem, setProblem] = useState<Problem | null>(null);
  const [study, setStudy] = useState<"replay" | "proof" | null>(
    replayOf !== undefined || props.replays || isReplayAddress() ? "replay" : null,
  );
  const withheld = game.status === "lost" && game.score === null;
  const hasFigures = showsFigures(game, replayOf !== undefined);
  const clicks = useClickReview(session, hasFigures ? story?.steps : undefined);
  const [replayFrom, setReplayFrom] = useState<{ moves: number }>();
  const toggle = (what: typeof study) => () => {
    setReplayFrom(undefined);
    setStudy(study === what ? null : what);
  };

  function replayAfter(moves: number) {
    setReplayFrom({ moves });
    setStudy("replay");
  }

  // The tap or the Space that was meant for the game's next move must not start another.
  const isArmed = useArmed();
  useShortcuts({ Space: isArmed && !study && onNext });
  useStudyInSight(study);

  async function load() {
    setProblem(null);
    const { steps, problem = null } = await session.ask(loadStory);
    setProblem(problem);
    if (steps) setStory({ steps, missed: await findMissed(game, steps) });
  }

  // The room may tell of moves that came before the page's own last ones.
  useEffect(() => void load(), [withheld, game.version]);
  const { isBehind } = session.sync.value;
  useEffect(() => void (problem && !isBehind && load()), [isBehind]);
  useWindowEvent("online", () => problem && void load());
  useEffect(() => {
    if (story) onReview?.(study !== null);
  }, [study]);
  useLayoutEffect(() => {
    if (story && !study) onFrame({ ...game, rows: game.board, notes: notesOn(story.missed) });
  }, [story, study]);

  const { steps = [], missed = null } = story ?? {};
  const line = story && (withheld ? text.withheld : verdictLine(game, steps, missed));
  const hasLesson = openMistakes(ledger.facts, game.id).length > 0;
  const context = useComputed(() =>
    contextLine(session.game.value, ledger.facts, Date.now(), endingText().context),
  ).value;
  const showBefore = (notes: readonly Note[]) =>
    notes.length > 0 && onFrame({ ...frameAt(game, steps, steps.length - 1), notes });
  return (
    <>
      <Figures game={game} pathPx={trail.pathPx} fewest={clicks?.fewest} isShown={hasFigures} />
      <div class="cluster afterwards" inert={isTouch.value && !isArmed}>
        {onNext && (
          <Button look="primary" onClick={onNext}>
            {text.nextGame}
          </Button>
        )}
        {onPlayOn && canUndo(game) && (
          <Button icon={icons.undo} disabled={!story} onClick={() => onPlayOn(steps.slice(0, -1))}>
            {text.undo}
          </Button>
        )}
        {onShowMines && (
          <Button icon={icons.eye} onClick={onShowMines}>
            {text.showMines}
          </Button>
        )}
        {children}
        <Button
          icon={icons.play}
          disabled={!story}
          pressed={study === "replay"}
          onClick={toggle("replay")}
        >
          {text.replay}
        </Button>
      </div>
      {story && study === "replay" && (
        <Replay
          key={replayFrom}
          from={replayFrom?.moves}
          clicks={clicks}
          game={game}
          steps={steps}
          trail={trail}
          player={replayOf}
          onFrame={onFrame}
          onPlayOn={game.score ? onPlayOn : undefined}
        />
      )}
      {missed && study === "proof" && (
        <div class="remark why">
          <ProofWalk
            steps={missed.steps}
            mines={game.mines}
            board={missed.board}
            goal={[missed.cell.row, missed.cell.column]}
            start="first"
            onNotes={showBefore}
          />
        </div>
      )}
      <p class={problem ? "verdict error" : "verdict"}>
        <span aria-live="polite">{problem ? problemText(problem) : line}</span>{" "}
        {problem && (
          <button type="button" class="link" onClick={load}>
            {commonText().retry}
          </button>
        )}
        {missed && (
          <button
            type="button"
            class="link"
            aria-expanded={study === "proof"}
            onClick={toggle("proof")}
          >
            {text.showWhy}
          </button>
        )}{" "}
        {hasLesson && <a href={`/learn#mistakes/${game.id}`}>{text.practise}</a>}
      </p>
      {context && <p class="context muted small">{context}</p>}
      {clicks && <HabitLine game={game} moves={steps} waste={clicks.waste} onShow={replayAfter} />}
      {story && <CreditList session={session} moves={steps} />}
    </>
  );
}
