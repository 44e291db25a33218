import { useState } from "preact/hooks";
import { LEVEL_NAMES, LEVELS } from "../../../core/contract/levels";
import type { Dimensions, Level } from "../../../core/contract/levels";
import { LIMITS } from "../../../core/contract/limits";
import { api } from "../../browser";
import { settings } from "../../store/settings";
import { ContestList } from "../../contests/list";
import { commonText } from "../../text";
import { problemText } from "../../text/problems";
import { Segments, Switch } from "../../ui/choices";
import { Icon, icons } from "../../ui/icons";
import { Shell } from "../../ui/shell";
import { RACE_DAYS } from "../../../core/domain/race/deadline";
import "./new-race.css";
import { raceText } from "./text";

const FIELDS = ["width", "height", "mines"] as const;
type Typed = Record<keyof Dimensions, string>;

const typedOf = ({ width, height, mines }: Dimensions): Typed => ({
  width: String(width),
  height: String(height),
  mines: String(mines),
});

/** The browser holds each field to its range, and says so in the reader's language. */
function SizeFields({ typed, onType }: { typed: Typed; onType(typed: Typed): void }) {
  const text = raceText().create;
  const room = Number(typed.width) * Number(typed.height) - 1;
  return (
    <div class="race-size">
      {FIELDS.map((field) => (
        <label key={field} class="labelled">
          {text[field]}
          <input
            class="input"
            type="number"
            required
            min={field === "width" && typed.height === "1" ? 2 : 1}
            max={field === "mines" ? Math.max(room, 1) : LIMITS.side}
            value={typed[field]}
            onInput={({ currentTarget }) => onType({ ...typed, [field]: currentTarget.value })}
          />
        </label>
      ))}
    </div>
  );
}

export function NewRace() {
  const [common, text] = [commonText(), raceText().create];
  const [level, setLevel] = useState<Level | "custom">(settings.value.level);
  const [typed, setTyped] = useState(typedOf(settings.value));
  const [noGuess, setNoGuess] = useState(true);
  const [busy, setBusy] = useState(false);
  const [fault, setFault] = useState("");
  const named = level === "custom" ? undefined : LEVELS[level];

  async function create(event: Event) {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    setFault("");
    const size = named ?? Object.fromEntries(FIELDS.map((field) => [field, Number(typed[field])]));
    const answer = await api.createRace({ ...size, noGuess });
    setBusy(false);
    if (answer.ok) location.assign(`/r/${answer.value.id}`);
    else setFault(problemText(answer.refusal));
  }

  return (
    <Shell title={common.race} section="race">
      <form class="card stack new-race" onSubmit={create}>
        <h1>{common.race}</h1>
        <ol class="race-steps">
          <li>{text.steps.choose}</li>
          <li>{text.steps.play({ days: RACE_DAYS })}</li>
          <li>{text.steps.win}</li>
        </ol>
        <Segments
          label={text.level}
          options={[...LEVEL_NAMES, "custom" as const].map((name) => [name, common.levels[name]])}
          chosen={level}
          onChoose={setLevel}
        />
        {named ? (
          <p class="muted race-size-note">{common.size(named)}</p>
        ) : (
          <SizeFields typed={typed} onType={setTyped} />
        )}
        <div>
          <Switch label={common.noGuess} on={noGuess} onSwitch={setNoGuess} />
          <p class="muted small">{noGuess ? text.logicAlone : text.luckToo}</p>
        </div>
        <button class="button primary large" aria-busy={busy}>
          <Icon path={icons.trophy} />
          {busy ? text.creating : text.submit}
        </button>
        {fault && (
          <p class="error" role="alert">
            {fault}
          </p>
        )}
      </form>
      <ContestList kind="race" />
    </Shell>
  );
}
