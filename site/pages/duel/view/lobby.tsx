import { useRef, useState } from "preact/hooks";
import { STRENGTHS } from "../../../../core/contract/words";
import { changeSettings, settings } from "../../../store/settings";
import { commonText } from "../../../text";
import { Segments } from "../../../ui/choices";
import { Icon } from "../../../ui/icons";
import { NameField } from "../../../ui/name-field";
import { Shell } from "../../../ui/shell";
import { type DuelNavigation, type Mode, MODES } from "../navigation";
import { unfinishedDuel } from "../noted";
import { Portrait } from "../stage/portrait";
import { duelText } from "../text";
import { art } from "./art";
import { Rules } from "./rules";

export function Lobby({ navigation }: { navigation: DuelNavigation }) {
  const text = duelText();
  const [minefield, setMinefield] = useState(true);
  const earlier = unfinishedDuel();
  const strength = settings.value.duelStrength;
  const form = useRef<HTMLFormElement>(null);
  const starting = useRef(false);

  async function start(mode: Mode) {
    if (starting.current || !form.current?.reportValidity()) return;
    starting.current = true;
    await navigation.start(mode, minefield);
    starting.current = false;
  }

  return (
    <Shell title={commonText().duel} section="duel">
      <div class="card stack duel-lobby">
        <h1>{commonText().duel}</h1>
        <Segments
          label={text.kind}
          options={[
            [true, text.minefield],
            [false, text.plain],
          ]}
          chosen={minefield}
          onChoose={setMinefield}
        />
        <Rules minefield={minefield} />
        <form ref={form} onSubmit={(event) => event.preventDefault()}>
          <NameField />
        </form>
        <div class="duel-strength">
          <Portrait strength={strength} />
          <p>
            <b>{text.strength}</b>{" "}
            <span class="muted small">
              {minefield ? text.strengths[strength].about : text.plainStrengths[strength]}
            </span>
          </p>
          <Segments
            label={text.strength}
            options={STRENGTHS.map((each) => [each, text.strengths[each].name])}
            chosen={strength}
            onChoose={(duelStrength) => changeSettings({ duelStrength })}
          />
        </div>
        <div class="duel-modes">
          {MODES.map((mode) => (
            <button key={mode} type="button" class="duel-choice" onClick={() => start(mode)}>
              <Icon path={art[mode]} />
              <b>{text.modes[mode].name}</b>
              <span>{text.modes[mode].about}</span>
            </button>
          ))}
        </div>
        {earlier && <a href={`/d/${encodeURIComponent(earlier)}`}>{text.resume}</a>}
      </div>
    </Shell>
  );
}
