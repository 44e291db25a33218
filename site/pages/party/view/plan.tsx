import {
  type Dimensions,
  type Level,
  LEVEL_NAMES,
  levelOf,
} from "../../../../core/contract/levels";
import { PARTY_MODES, type PartyMode } from "../../../../core/contract/words";
import { commonText } from "../../../text";
import { Segments } from "../../../ui/choices";
import { aboutMode, partyText } from "../text";

const ROUND_COUNTS = [1, 3, 5, 10];

interface PlanProps {
  plan: Dimensions & { mode: PartyMode; rounds: number };
  /** The number of the round that comes next. */
  next?: number;
  onChange(change: { level?: Level; mode?: PartyMode; rounds?: number }): void;
}

export function PlanChoices({ plan, next = 1, onChange }: PlanProps) {
  const text = partyText();
  const counts = [...new Set([...ROUND_COUNTS, plan.rounds, next])]
    .filter((count) => count >= next)
    .sort((one, other) => one - other);
  return (
    <div class="plan">
      <span aria-hidden="true">{text.level}</span>
      <Segments<string>
        label={text.level}
        options={LEVEL_NAMES.map((level) => [level, commonText().levels[level]])}
        chosen={levelOf({ ...plan, spread: 8 })}
        onChoose={(level) => onChange({ level: level as Level })}
      />
      <span aria-hidden="true">{text.rounds}</span>
      <Segments
        label={text.rounds}
        options={counts.map((count) => [count, String(count)])}
        chosen={plan.rounds}
        onChoose={(rounds) => onChange({ rounds })}
      />
      <span aria-hidden="true">{text.mode}</span>
      <Segments
        label={text.mode}
        options={PARTY_MODES.map((mode) => [mode, text.modes[mode]])}
        chosen={plan.mode}
        onChoose={(mode) => onChange({ mode })}
      />
      <p class="muted small">{aboutMode(plan.mode)}</p>
    </div>
  );
}
