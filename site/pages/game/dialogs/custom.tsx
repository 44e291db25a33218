import { useState } from "preact/hooks";
import { LIMITS } from "../../../../core/contract/limits";
import { changeSettings, settings } from "../../../store/settings";
import { commonText } from "../../../text";
import { typedNumber } from "../../../text/typed-number";
import { Switch } from "../../../ui/choices";
import type { StartGame } from "../level-bar";
import { rulesFor } from "../rules";
import { FirstOpenSelect } from "./first-open";
import { Select } from "../../../ui/select";
import { dialogText } from "./text";
import { useLayingCheck } from "./use-laying-check";

const FIELDS = ["width", "height", "mines", "lives"] as const;
type Typed = Record<(typeof FIELDS)[number], string>;

const isWithin = (typed: string, most: number) =>
  typedNumber(typed) >= 1 && typedNumber(typed) <= most;

function faultIn(typed: Typed): { field: keyof Typed; message: string } | null {
  const text = dialogText().custom;
  const side = FIELDS.slice(0, 2).find((field) => !isWithin(typed[field], LIMITS.side));
  if (side) return { field: side, message: text.range({ field: text[side], most: LIMITS.side }) };
  const room = typedNumber(typed.width) * typedNumber(typed.height) - 1;
  if (room === 0) return { field: "width", message: text.tooSmall };
  if (!isWithin(typed.mines, room))
    return { field: "mines", message: text.range({ field: text.mines, most: room }) };
  return isWithin(typed.lives, LIMITS.lives)
    ? null
    : { field: "lives", message: text.range({ field: text.lives, most: LIMITS.lives }) };
}

interface CustomGameProps {
  noGuess: boolean;
  onStart: StartGame;
  onDone(): void;
}

export function CustomGame({ noGuess: wasNoGuess, onStart, onDone }: CustomGameProps) {
  const text = dialogText().custom;
  const last = settings.value;
  const [typed, setTyped] = useState<Typed>({
    width: String(last.width),
    height: String(last.height),
    mines: String(last.mines),
    lives: String(last.lives),
  });
  const [spread, setSpread] = useState(last.spread);
  const [firstOpen, setFirstOpen] = useState(last.customFirstOpen);
  const [noGuess, setNoGuess] = useState(wasNoGuess);
  const laying = useLayingCheck();
  const fault = faultIn(typed);
  const objection = fault?.message ?? laying.fault;
  const shape = {
    width: typedNumber(typed.width),
    height: typedNumber(typed.height),
    mines: typedNumber(typed.mines),
    lives: typedNumber(typed.lives),
    spread,
  };

  function submit(event: Event) {
    event.preventDefault();
    if (fault) return;
    const rules = rulesFor({ ...shape, firstOpen }, noGuess);
    void laying.check(rules, () => {
      changeSettings({ ...shape, customFirstOpen: firstOpen });
      onDone();
      onStart(rules, () => changeSettings({ level: "custom", noGuess }));
    });
  }

  return (
    <form class="stack" noValidate onSubmit={submit}>
      <div class="sizes">
        {FIELDS.map((field) => (
          <label key={field} class="labelled">
            {text[field]}
            <input
              class="input"
              inputMode="numeric"
              autofocus={field === "width"}
              value={typed[field]}
              aria-invalid={fault?.field === field}
              aria-describedby="custom-note"
              onInput={({ currentTarget }) => {
                laying.forget();
                setTyped({ ...typed, [field]: currentTarget.value });
              }}
            />
          </label>
        ))}
      </div>
      <p id="custom-note" class={objection ? "error small" : "muted small"} aria-live="polite">
        {objection ||
          text.density({ percent: Math.round((100 * shape.mines) / (shape.width * shape.height)) })}
      </p>
      <Switch
        label={commonText().noGuess}
        on={noGuess}
        onSwitch={(on) => (laying.forget(), setNoGuess(on))}
      />
      <FirstOpenSelect
        chosen={noGuess ? "opening" : firstOpen}
        disabled={noGuess}
        onChoose={setFirstOpen}
      />
      <Select<4 | 8>
        label={text.spread}
        options={[
          [8, text.spreadAll],
          [4, text.spreadSides],
        ]}
        chosen={noGuess ? 8 : spread}
        disabled={noGuess}
        onChoose={setSpread}
      />
      {noGuess && <p class="muted small">{text.fixedByNoGuess}</p>}
      <button class="button primary" disabled={fault !== null}>
        {laying.isBusy ? dialogText().noGuess.trying : text.start}
      </button>
    </form>
  );
}
