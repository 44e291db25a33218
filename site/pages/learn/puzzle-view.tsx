import { useMemo, useRef, useState } from "preact/hooks";
import { easiestProof, judgeAnswer } from "../../../core/analysis/lessons/answers";
import { type Puzzle, withFlagsFound } from "../../../core/analysis/lessons/puzzle";
import { mineChances } from "../../../core/analysis/mine-chances";
import type { Cell } from "../../../core/contract/types";
import { glyphAt, painted } from "../../../core/domain/minesweeper/board/rows";
import type { Gesture, Note } from "../../board/types";
import { FlagSwitch } from "../../play/flag-switch";
import { notesAt } from "../../proof/notes";
import { ProofWalk } from "../../proof/proof-walk";
import { changeSettings, settings } from "../../store/settings";
import { Button } from "../../ui/button";
import { isTouch } from "../../ui/device";
import { icons } from "../../ui/icons";
import { useShortcuts } from "../../ui/shortcuts";
import { lessonText } from "../../text/lessons";
import { CountedBoard } from "./counted-board";
import { Onward, Stage } from "./stage";
import { learnText } from "./text";
import { type Answer, answerNotes, Explanation, verdictLine } from "./verdict";

export interface Attempt {
  isRight: boolean;
  hadHint: boolean;
}

interface PuzzleViewProps {
  puzzle: Puzzle;
  /** Called for the first answer alone. */
  onAttempt(attempt: Attempt): void;
  onNext(): void;
  nextLabel?: string;
  /** Links to the puzzle's lesson once it is solved. */
  namesLesson?: boolean;
  /** Says so when a right answer earns no dot. */
  isDrill?: boolean;
}

/** One puzzle, until it is solved. Give each a `key` of its own. */
export function PuzzleView(props: PuzzleViewProps) {
  const { puzzle, onAttempt, onNext, nextLabel, namesLesson, isDrill } = props;
  const text = learnText();
  const { lesson, task, played } = puzzle;
  const [rows, setRows] = useState(puzzle.board);
  const [answer, setAnswer] = useState<Answer | null>(null);
  const [help, setHelp] = useState<"none" | "shown" | "had">("none");
  // Not state, since one tap may flag several cells before the next drawing.
  const firstAttempt = useRef<Attempt | null>(null);
  const [proofNotes, setProofNotes] = useState<readonly Note[]>([]);
  const isRight = answer?.verdict.isRight === true;
  const isGuess = task === "guess" || task === "toss";
  const hint = useMemo(() => (help === "shown" && !isGuess ? easiestProof(puzzle) : null), [help]);
  const showsOdds = isGuess && (answer !== null || help === "shown");
  const odds = useMemo(() => (showsOdds ? mineChances(puzzle) : null), [showsOdds]);

  function give(cell: Cell) {
    const verdict = judgeAnswer(puzzle, [cell.row, cell.column]);
    if (!firstAttempt.current) {
      firstAttempt.current = { isRight: verdict.isRight, hadHint: help !== "none" };
      onAttempt(firstAttempt.current);
    }
    const flag = verdict.isRight && task === "flag";
    setRows(painted(puzzle.board, flag ? [[cell.row, cell.column, "F"]] : []));
    setHelp(help === "none" ? "none" : "had");
    setAnswer({ cell, verdict });
  }

  /** Where the task is to open a cell, flags are the player's own jottings. */
  function obey(gesture: Gesture, cell: Cell) {
    if (glyphAt(puzzle.board, cell) !== "C" || gesture === "chord") return;
    const isFlagged = glyphAt(rows, cell) === "F";
    if (gesture === "mark" && task !== "flag") {
      setAnswer(null);
      setRows((latest) => painted(latest, [[cell.row, cell.column, isFlagged ? "C" : "F"]]));
    } else if (!isFlagged) give(cell);
  }

  function toggleHint() {
    setAnswer(null);
    setHelp(help === "shown" ? "had" : "shown");
  }
  useShortcuts({ KeyH: !isRight && toggleHint, KeyN: isRight && onNext });

  const dotted = notesAt(played && task === "open" && !hint ? [played] : [], "guess");
  const notes = answer ? answerNotes(answer, proofNotes) : [...dotted, ...proofNotes];
  const first = firstAttempt.current;
  const whyNoDot = first?.isRight ? first.hadHint && text.noDot.hinted : text.noDot.secondTry;
  const hasSwitch = isTouch.value && task !== "flag";
  const { flagMode } = settings.value;
  const input = task === "flag" || (hasSwitch && flagMode) ? "flag" : "play";
  return (
    <Stage
      isWide={played !== undefined}
      mood={answer ? (isRight ? "right" : "wrong") : undefined}
      board={
        <CountedBoard
          {...{ rows, notes, odds }}
          mines={puzzle.mines}
          input={isRight ? "none" : input}
          autofocus
          onGesture={obey}
        />
      }
      lead={
        <>
          <h2>{answer ? (isRight ? text.right : text.wrong) : text.tasks[task]}</h2>
          <p>{answer ? verdictLine(puzzle, answer) : asideOf(puzzle)}</p>
          {isDrill && isRight && whyNoDot && <p class="muted">{whyNoDot}</p>}
        </>
      }
      actions={
        isRight ? (
          <>
            {namesLesson && <a href={`#${lesson}`}>{text.seeLesson(lessonText()[lesson])}</a>}
            <Onward onClick={onNext}>{nextLabel ?? text.nextPuzzle}</Onward>
          </>
        ) : (
          <>
            {hasSwitch && (
              <FlagSwitch on={flagMode} onSwitch={(on) => changeSettings({ flagMode: on })} />
            )}
            <Button icon={icons.bulb} pressed={help === "shown"} onClick={toggleHint}>
              {text.hint}
            </Button>
            {answer && (
              <Button icon={icons.again} onClick={() => setAnswer(null)}>
                {text.tryAgain}
              </Button>
            )}
          </>
        )
      }
    >
      {answer && <Explanation puzzle={puzzle} answer={answer} onNotes={setProofNotes} />}
      {hint && <ProofWalk {...withFlagsFound(puzzle)} steps={hint} onNotes={setProofNotes} />}
    </Stage>
  );
}

function asideOf({ task, played, board }: Puzzle): string {
  const { asides } = learnText();
  if (played) return task === "open" ? asides.missedSafe : asides.missedMine;
  return board.join("").includes("F")
    ? asides.flagsAreRight
    : asides[task === "flag" ? "anyMine" : "none"];
}
