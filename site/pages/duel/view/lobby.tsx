import { useRef, useState } from "preact/hooks";
import { commonText } from "../../../text";
import { Segments } from "../../../ui/choices";
import { useStore } from "../../../ui/hooks";
import { Icon } from "../../../ui/icons";
import { NameField } from "../../../ui/name-field";
import { Shell } from "../../../ui/shell";
import { type Arena, type Mode, MODES } from "../arena";
import { unfinished } from "../hand";
import { duelText } from "../text";
import { art } from "./art";
import { Rules } from "./rules";

export function Lobby({ arena }: { arena: Arena }) {
  const text = duelText();
  const [minefield, setMinefield] = useState(true);
  const earlier = useStore(unfinished);
  const starting = useRef(false);

  async function start(mode: Mode) {
    if (starting.current) return;
    starting.current = true;
    await arena.start(mode, minefield);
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
        <NameField />
        <div class="duel-modes">
          {MODES.map((mode) => (
            <button key={mode} type="button" class="duel-choice" onClick={() => start(mode)}>
              <Icon path={art[mode]} />
              <b>{text.modes[mode][0]}</b>
              <span>{text.modes[mode][1]}</span>
            </button>
          ))}
        </div>
        {earlier && <a href={`/d/${encodeURIComponent(earlier)}`}>{text.resume}</a>}
      </div>
    </Shell>
  );
}
