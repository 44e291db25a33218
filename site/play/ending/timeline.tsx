import { useMemo } from "preact/hooks";
import { VERDICTS, type Verdict } from "../../../worker/contract/words";
import type { Step } from "./story";
import { endingText } from "./text";

/** Out of 10. Verdicts differ in height as well as in colour. */
const HEIGHTS: Partial<Record<Verdict, number>> = {
  forced_guess: 6,
  needless_guess: 8,
  blunder: 10,
};

const verdictsIn = (steps: readonly Step[]) =>
  VERDICTS.filter((verdict) => steps.some(({ judgement }) => judgement?.verdict === verdict));

function strokesOf(verdict: Verdict, steps: readonly Step[]): string {
  const stroke = (place: number) => `M${place + 1} 10v-${HEIGHTS[verdict] ?? 2}`;
  return steps
    .map(({ judgement }, place) => (judgement?.verdict === verdict ? stroke(place) : ""))
    .join("");
}

/** A stroke over the scrubber for each move that was judged. */
export function Timeline({ steps }: { steps: readonly Step[] }) {
  const paths = useMemo(
    () =>
      verdictsIn(steps).map((verdict) => (
        <path key={verdict} class={verdict} d={strokesOf(verdict, steps)} />
      )),
    [steps],
  );
  return (
    <svg
      class="timeline"
      viewBox={`0 0 ${steps.length} 10`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      {paths}
    </svg>
  );
}

export function Legend({ steps }: { steps: readonly Step[] }) {
  return (
    <ul class="legend small muted">
      {verdictsIn(steps).map((verdict) => (
        <li key={verdict} class={verdict}>
          {endingText().verdicts[verdict]}
        </li>
      ))}
    </ul>
  );
}
