import type { Strength } from "../../../../core/contract/words";
import { SeaMine } from "./characters";
import { Face, type Mood } from "./faces";

const MOODS: Record<Strength, Mood> = { easy: "glad", medium: "calm", hard: "fierce" };

/** The computer, as the lobby shows it. */
export function Portrait({ strength }: { strength: Strength }) {
  return (
    <svg class="stage" viewBox="-62 -126 146 134" aria-hidden="true">
      <g key={strength} class="figure" data-move="find">
        <g class="body">
          <SeaMine strength={strength} face={<Face mood={MOODS[strength]} role="resting" />} />
        </g>
      </g>
    </svg>
  );
}
