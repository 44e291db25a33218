import type { Analysis } from "../../core/contract/types";
import { glyphAt } from "../../core/domain/minesweeper/board/rows";
import { percent } from "../text/figures";
import { placeOf } from "../text/place";
import { useNotes } from "./notes";
import { ProofWalk, type ProofWalkProps } from "./proof-walk";
import { proofText } from "./text";

type AdviceProps = Omit<ProofWalkProps, "steps" | "ending"> & { analysis: Analysis };

/** A hint of any kind: a walk through its proof, or the best guess. */
export function Advice({ analysis, ...props }: AdviceProps) {
  const { move, steps } = analysis;
  const isFlagged = move !== null && glyphAt(props.board, move) === "F";
  if (steps.length === 0) return <Unproved analysis={analysis} isFlagged={isFlagged} {...props} />;
  return <ProofWalk steps={steps} ending={isFlagged ? proofText().wrongFlag : ""} {...props} />;
}

function Unproved({ analysis, isFlagged, onNotes }: AdviceProps & { isFlagged: boolean }) {
  const { move, mineProbability } = analysis;
  useNotes(move ? [{ ...move, kind: mineProbability === 0 ? "safe" : "guess" }] : [], onNotes);
  return (
    <div class="proof">
      <p aria-live="polite">
        {sentenceOf(analysis)} {isFlagged && proofText().unflag}
      </p>
    </div>
  );
}

function sentenceOf({ move, mineProbability, exact, probabilities }: Analysis): string {
  const text = proofText();
  if (!move || mineProbability === null) return text.nothingLeft;
  if (mineProbability === 0) return text.free;
  const risk = percent(mineProbability);
  const guess = (exact ? text.guess : text.estimate)(placeOf(move), risk);
  const least = percent(
    probabilities.flat().reduce<number>((one, other) => Math.min(one, other ?? 1), 1),
  );
  return least === risk ? guess : `${guess} ${text.notSafest(least)}`;
}
