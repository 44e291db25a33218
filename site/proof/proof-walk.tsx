import { useMemo, useState } from "preact/hooks";
import type { Place, ProofStep } from "../../core/analysis/proof";
import { numbersOf } from "../../core/analysis/telling/link";
import { type ToldStep, walkThrough } from "../../core/analysis/telling/walk";
import type { Visible } from "../../core/analysis/visible";
import { Icon, icons } from "../ui/icons";
import { notesOfLink } from "./link-notes";
import { notesAt, type ShowNotes, useNotes } from "./notes";
import "./proof.css";
import { Spoken, StepSentence } from "./sentence";
import { proofText } from "./text";

/** Before the first step, when the player is only told where to look. */
const LOOK = -1;

export interface ProofWalkProps extends Visible {
  /** At least one, made for this board's numbers. Other steps start the walk again. */
  steps: readonly ProofStep[];
  /** The cell to prove. Without it, every cell of every step is told. */
  goal?: Place;
  start?: "look" | "first" | "last";
  /** Gets the notes for the board. */
  onNotes: ShowNotes;
  /** Said before anything else. */
  opening?: string;
  /** Said after the last step. */
  ending?: string;
}

const gistOf = (step: ToldStep) => `${step.argument.kind} ${numbersOf(step)} ${step.isSupposed}`;

/** Where a step is now that a flag has changed the telling, or else the next that is still told. */
function findAgain(told: readonly ToldStep[], step: ToldStep): number {
  const places = [
    told.indexOf(step),
    told.findIndex((each) => each.index === step.index && gistOf(each) === gistOf(step)),
    told.findIndex(({ index }) => index >= step.index),
  ];
  return places.find((place) => place >= 0) ?? told.length - 1;
}

/** Walks through a proof a step at a time. Flagging a step's mines moves it on. */
export function ProofWalk(props: ProofWalkProps) {
  const { steps, mines, board, goal, start = "look", onNotes, opening, ending } = props;
  const text = proofText();
  const told = useMemo(
    () => walkThrough(steps, { mines, board }, goal),
    [steps, mines, board.join(), `${goal}`],
  );
  const [moved, setMoved] = useState<{ steps: typeof steps; to: ToldStep | undefined }>();
  const linksOf = (step: ToldStep) => told.filter(({ index }) => index === step.index);
  const starts = { look: undefined, first: told[0], last: linksOf(told.at(-1)!)[0] };
  const wanted = moved?.steps === steps ? moved.to : starts[start];
  const at = wanted ? findAgain(told, wanted) : LOOK;
  const step = told[at];
  const isCount = linksOf(told[0]!).some(({ argument }) => /obvious|left/.test(argument.kind));
  const numbers = isCount ? [] : [...new Set(linksOf(told[0]!).flatMap(numbersOf))];
  // A hint keeps its cell back, unless that is a flag which has been named.
  const showsGoal = goal && (start !== "look" || board[goal[0]]![goal[1]] === "F");
  useNotes(
    [
      ...notesAt(showsGoal ? [goal] : [], "latest"),
      ...(step ? notesOfLink(step, told.slice(0, at)) : notesAt(numbers, "because")),
    ],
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
    onClick: () => to >= first && to <= last && setMoved({ steps, to: told[to] }),
  });
  const nextLabel = step ? text.next : text.show;
  return (
    <div class="proof" role="group" aria-label={text.proof}>
      <p aria-live="polite">
        {at === first && opening && `${opening} `}
        {step ? (
          <StepSentence step={step} />
        ) : isCount ? (
          text.lookAtTotal
        ) : (
          text.look({ numbers: numbers.length })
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
          {step && (
            <span class="muted small">{text.progress({ step: at + 1, steps: told.length })}</span>
          )}
        </div>
      )}
    </div>
  );
}
