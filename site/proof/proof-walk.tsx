import { useMemo, useState } from "preact/hooks";
import type { ProofStep } from "../../core/analysis/proof";
import type { Visible } from "../../core/analysis/visible";
import { walkThrough } from "../../core/analysis/walk";
import { Icon, icons } from "../ui/icons";
import { notesAt, notesOfStep, type ShowNotes, useNotes } from "./notes";
import "./proof.css";
import { Spoken, StepSentence } from "./sentence";
import { proofText } from "./text";

/** Before the first step, when the player is only told where to look. */
const LOOK = -1;

export interface ProofWalkProps extends Visible {
  /** At least one, made for this board's numbers. Other steps start the walk again. */
  steps: readonly ProofStep[];
  start?: "look" | "first" | "last";
  /** Gets the notes for the board. */
  onNotes: ShowNotes;
  /** Said after the last step. */
  ending?: string;
}

/** Walks through a proof a step at a time. Flagging a step's mines moves it on. */
export function ProofWalk({
  steps,
  mines,
  board,
  start = "look",
  onNotes,
  ending,
}: ProofWalkProps) {
  const text = proofText();
  const told = useMemo(() => walkThrough(steps, { mines, board }), [steps, mines, board.join()]);
  const [moved, setMoved] = useState<{ steps: typeof steps; to: number }>();
  const starts = { look: LOOK, first: 0, last: steps.length - 1 };
  const wanted = moved?.steps === steps ? moved.to : starts[start];
  const at = wanted === LOOK ? LOOK : told.findIndex(({ index }) => index >= wanted);
  const step = told[at];
  const { numbers, usesTotal } = told[0]!;
  useNotes(
    step ? notesOfStep(step, steps.slice(0, step.index)) : notesAt(numbers, "because"),
    onNotes,
  );

  const first = start === "look" ? LOOK : 0;
  const last = told.length - 1;
  const button = (label: string, to: number, look = "") => ({
    type: "button" as const,
    class: `button ${look}`,
    "aria-label": label,
    // Not `disabled`, which would drop the focus at either end.
    "aria-disabled": to < first || to > last,
    onClick: () => to >= first && to <= last && setMoved({ steps, to: told[to]?.index ?? LOOK }),
  });
  const nextLabel = step ? text.next : text.show;
  return (
    <div class="proof" role="group" aria-label={text.proof}>
      <p aria-live="polite">
        {step ? (
          <StepSentence step={step} />
        ) : usesTotal ? (
          text.lookAtTotal
        ) : (
          text.look(numbers.length)
        )}
        {!step && <Spoken numbers={numbers} />}
        {at === last && ending && ` ${ending}`}
      </p>
      {first < last && (
        <div class="proof-controls">
          <button {...button(text.previous, at - 1)}>
            <Icon path={icons.back} />
          </button>
          <button {...button(nextLabel, at + 1, "proof-next")}>
            {nextLabel}
            <Icon path={icons.forward} />
          </button>
          {step && <span class="muted small">{text.progress(at + 1, told.length)}</span>}
        </div>
      )}
    </div>
  );
}
