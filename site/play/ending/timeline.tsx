import { useMemo } from "preact/hooks";
import type { Waste } from "../../../core/analysis/waste";
import { VERDICTS, type Verdict } from "../../../core/contract/words";
import { speedText } from "./speed/text";
import type { Step } from "./story";
import { endingText } from "./text";
import { hesitationsIn } from "./timing";

/** Out of 10. Verdicts differ in height as well as in colour. */
const HEIGHTS: Partial<Record<Verdict, number>> = {
  forced_guess: 6,
  needless_guess: 8,
  blunder: 10,
};

interface TimelineProps {
  steps: readonly Step[];
  times: readonly number[];
  waste: readonly Waste[];
}

const verdictsIn = (steps: readonly Step[]) =>
  VERDICTS.filter((verdict) => steps.some(({ judgement }) => judgement?.verdict === verdict));

function strokesOf(verdict: Verdict, { steps, times }: TimelineProps): string {
  const stroke = (place: number) => `M${times[place]} 10v-${HEIGHTS[verdict] ?? 2}`;
  return steps
    .map(({ judgement }, place) => (judgement?.verdict === verdict ? stroke(place) : ""))
    .join("");
}

/** Over the scrubber: a stroke for each move that was judged, a tick above it for waste, and a band for each long wait. */
export function Timeline({ steps, times, waste }: TimelineProps) {
  return useMemo(
    () => (
      <svg
        class="timeline"
        viewBox={`0 0 ${times.at(-1) ?? 1} 10`}
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        {hesitationsIn(times).map(([from, to]) => (
          <rect key={from} class="hesitation" x={from} y={4} width={to - from} height={6} />
        ))}
        {verdictsIn(steps).map((verdict) => (
          <path key={verdict} class={verdict} d={strokesOf(verdict, { steps, times, waste })} />
        ))}
        <path
          class="waste"
          d={waste.map(({ version }) => `M${times[version - 1] ?? 0} 4v2`).join("")}
        />
      </svg>
    ),
    [times, waste],
  );
}

export function Legend({ steps, times, waste }: TimelineProps) {
  const text = endingText();
  const [verdicts, hesitates] = useMemo(
    () => [verdictsIn(steps), hesitationsIn(times).length > 0] as const,
    [steps],
  );
  return (
    <ul class="legend muted">
      {verdicts.map((verdict) => (
        <li key={verdict} class={verdict}>
          {text.verdicts[verdict]}
        </li>
      ))}
      {waste.length > 0 && <li class="waste">{speedText().waste}</li>}
      {hesitates && <li class="hesitation">{text.hesitation}</li>}
    </ul>
  );
}
