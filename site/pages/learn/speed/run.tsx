import { useEffect, useReducer, useRef } from "preact/hooks";
import { attemptAt, cellsToGo, outcomeOf, playDrill } from "../../../../core/analysis/speed/drill";
import { makeDrill } from "../../../../core/analysis/speed/make-drill";
import { BOARDS_A_RUN, type Skill } from "../../../../core/analysis/speed/skills";
import type { Cell } from "../../../../core/contract/types";
import { glyphAt } from "../../../../core/domain/minesweeper/board/rows";
import type { Gesture } from "../../../board/types";
import { FlagSwitch } from "../../../play/flag-switch";
import { notesOfClicks } from "../../../proof/click-notes";
import { secureRandom } from "../../../random";
import { changeSettings, settings } from "../../../store/settings";
import { isTouch } from "../../../ui/device";
import { useShortcuts } from "../../../ui/shortcuts";
import { CountedBoard } from "../counted-board";
import { Onward, Stage } from "../stage";
import { decimal } from "../../../text/figures";
import { describeClicks, notesOfAttempt, savesClicks, targetNotes } from "./clicks";
import { speedText } from "./text";

/** A passed board stays this long, so that a late click does not land on the next one. */
const PAUSE_MS = 400;
const TICK_MS = 100;

function deal(skill: Skill) {
  const drill = makeDrill(skill, secureRandom);
  return { drill, attempt: attemptAt(drill), dealtAt: performance.now() };
}

function Stopwatch({ bankedMs, since }: { bankedMs: number; since: number | null }) {
  const [, tick] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    if (since === null) return undefined;
    const timer = setInterval(() => tick(), TICK_MS);
    return () => clearInterval(timer);
  }, [since]);
  const ms = bankedMs + (since === null ? 0 : performance.now() - since);
  return (
    <b role="timer" class="learn-stopwatch">
      {speedText().stopwatch({ time: decimal(Math.floor(ms / 100) / 10, 1) })}
    </b>
  );
}

/** Boards against the clock, until enough are passed. It runs only while a board is in play. */
export function Run({ skill, onFinish }: { skill: Skill; onFinish(elapsedMs: number): void }) {
  const text = speedText();
  // Not state, since one tap may flag several cells before the next drawing.
  const kept = useRef<ReturnType<typeof deal> & { passed: number; bankedMs: number }>(null);
  const run = (kept.current ??= { ...deal(skill), passed: 0, bankedMs: 0 });
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const { drill, attempt } = run;
  const outcome = outcomeOf(drill, attempt);
  const hasSlipped = outcome === "wasteful" || outcome === "unproved";
  const takesFlags = savesClicks(skill);

  function obey(gesture: Gesture, cell: Cell) {
    if (outcomeOf(run.drill, run.attempt) !== "playing") return;
    if (!takesFlags && gesture !== "open") return;
    const mark = glyphAt(run.attempt.rows, cell) === "F" ? "unmark" : "flag";
    const action = gesture === "mark" ? mark : gesture;
    run.attempt = playDrill(run.drill, run.attempt, { ...cell, action });
    const now = outcomeOf(run.drill, run.attempt);
    if (now !== "playing") run.bankedMs += performance.now() - run.dealtAt;
    if (now === "passed") run.passed++;
    redraw();
  }

  function next() {
    if (run.passed === BOARDS_A_RUN) return onFinish(Math.round(run.bankedMs));
    Object.assign(run, deal(skill));
    redraw();
  }

  useEffect(() => {
    if (outcome !== "passed") return undefined;
    const timer = setTimeout(next, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [outcome]);
  useShortcuts({ KeyN: hasSlipped && next });

  const hasSwitch = isTouch.value && skill === "flagging";
  const { flagMode } = settings.value;
  const input = hasSwitch && flagMode ? "flag" : "play";
  const slip = attempt.unproved ? [{ ...attempt.unproved, kind: "latest" as const }] : [];
  const notes = hasSlipped
    ? [...targetNotes(skill, drill), ...slip, ...notesOfClicks(drill.best)]
    : notesOfAttempt(skill, drill, attempt);
  const task = takesFlags
    ? text.openDotted({ clicks: drill.best.length })
    : text.openSafe({ cells: cellsToGo(drill, attempt) || drill.wanted });
  return (
    <Stage
      mood={hasSlipped ? "wrong" : outcome === "passed" ? "right" : undefined}
      board={
        <CountedBoard
          rows={hasSlipped ? drill.board : attempt.rows}
          mines={drill.mines}
          notes={notes}
          input={hasSlipped ? "none" : input}
          autofocus
          onGesture={obey}
        />
      }
      lead={
        hasSlipped ? (
          <>
            <h2>
              {outcome === "unproved" ? text.unproved : text.wasteful({ clicks: attempt.clicks })}
            </h2>
            <p>
              {text.wouldDo({ clicks: describeClicks(drill.best) })} {text.doesNotCount}
            </p>
          </>
        ) : (
          <h2>{outcome === "passed" ? text.passed : task}</h2>
        )
      }
      actions={
        hasSlipped ? (
          <Onward onClick={next}>{text.nextBoard}</Onward>
        ) : (
          hasSwitch && (
            <FlagSwitch on={flagMode} onSwitch={(on) => changeSettings({ flagMode: on })} />
          )
        )
      }
    >
      <p class="cluster learn-run">
        <Stopwatch bankedMs={run.bankedMs} since={outcome === "playing" ? run.dealtAt : null} />
        <span>{text.boards({ done: run.passed, all: BOARDS_A_RUN })}</span>
        {takesFlags && <span>{text.clicksSoFar({ clicks: attempt.clicks })}</span>}
      </p>
    </Stage>
  );
}
