import { useMemo } from "preact/hooks";
import type { Place } from "../../core/analysis/proof";
import { crowdedNumberIn, wrongFlagIn } from "../../core/analysis/telling/wrong-flags";
import type { Analysis } from "../../core/contract/types";
import { glyphAt } from "../../core/domain/minesweeper/board/rows";
import { percent } from "../text/figures";
import { placeOf } from "../text/place";
import { useNotes } from "./notes";
import { ProofWalk, type ProofWalkProps } from "./proof-walk";
import { proofText } from "./text";

type AdviceProps = Omit<ProofWalkProps, "steps" | "goal" | "opening" | "ending"> & {
  analysis: Analysis;
};

const nameOf = ([row, column]: Place) => placeOf({ row, column });

/** A hint of any kind: a wrong flag first, and else a walk through the proof, or the best guess. */
export function Advice({ analysis, ...props }: AdviceProps) {
  const text = proofText();
  const { move, steps } = analysis;
  const [wrong, crowded] = useMemo(
    () => [wrongFlagIn(props), crowdedNumberIn(props)] as const,
    [props.mines, props.board.join()],
  );
  if (wrong) {
    const { flag, steps } = wrong;
    const opening = text.wrongFlag({ place: nameOf(flag) });
    return <ProofWalk {...props} {...{ steps, opening }} goal={flag} ending={text.takeItOff} />;
  }
  const opening = crowded
    ? text.tooManyFlags({ value: crowded.value, place: nameOf(crowded.place) })
    : "";
  const ending = move && glyphAt(props.board, move) === "F" ? text.unflag : "";
  if (!move || steps.length === 0)
    return <Unproved {...props} {...{ analysis, opening, ending }} />;
  return <ProofWalk {...props} {...{ steps, opening, ending }} goal={[move.row, move.column]} />;
}

function Unproved(props: AdviceProps & { opening: string; ending: string }) {
  const { analysis, opening, ending, onNotes } = props;
  const { move, mineProbability } = analysis;
  useNotes(move ? [{ ...move, kind: mineProbability === 0 ? "safe" : "guess" }] : [], onNotes);
  return (
    <div class="proof">
      <p aria-live="polite">
        {opening} {sentenceOf(analysis)} {ending}
      </p>
    </div>
  );
}

function sentenceOf({ move, mineProbability, exact, probabilities }: Analysis): string {
  const text = proofText();
  if (!move || mineProbability === null) return text.nothingLeft;
  if (mineProbability === 0) return text.free;
  const risk = percent(mineProbability);
  const guess = (exact ? text.guess : text.estimate)({ place: placeOf(move), risk });
  const least = percent(
    probabilities.flat().reduce<number>((one, other) => Math.min(one, other ?? 1), 1),
  );
  return least === risk ? guess : `${guess} ${text.notSafest({ least })}`;
}
