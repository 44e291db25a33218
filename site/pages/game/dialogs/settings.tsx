import type { FirstOpenRule } from "../../../../core/contract/words";
import { changeSettings, settings } from "../../../store/settings";
import type { GameSession } from "../../../play/session/session";
import { playSound } from "../../../sound/sound";
import { Switch } from "../../../ui/choices";
import { isPhone } from "../../../ui/device";
import { NameField } from "../../../ui/name-field";
import { WhereKept } from "../../../ui/where-kept";
import { boardAfter, rulesFor } from "../rules";
import type { Navigation } from "../navigation";
import { FirstOpenSelect } from "./first-open";
import { Select } from "../../../ui/select";
import { LanguageSelect } from "../../../ui/language-select";
import { dialogText } from "./text";

const CELL_SIZES = [16, 20, 24, 28, 32, 40, 48, 56];
const HOLD_TIMES = [150, 250, 350, 500, 750];
const ZOOMED = -1;
const SWITCHES = [
  "tapToFlag",
  "questionMarks",
  "chordOnClick",
  "dimSettled",
  "showClock",
  "liveFigures",
  "animation",
  "vibration",
] as const;

/** A switch is not offered where it would do nothing. */
function isOfUse(name: (typeof SWITCHES)[number]): boolean {
  const hasTouch = navigator.maxTouchPoints > 0;
  if (name === "liveFigures") return !isPhone.value && innerWidth >= 1000;
  if (name === "vibration") return hasTouch && "vibrate" in navigator;
  return name !== "tapToFlag" || hasTouch;
}

export function SettingsForm({
  navigation,
  session,
}: {
  navigation: Navigation;
  session: GameSession;
}) {
  const text = dialogText().settings;
  const { firstOpen, cellSize, zoom, smallZoom, holdMs, sound, look } = settings.value;
  const isZoomed = zoom > 0 || smallZoom > 0;

  function chooseFirstOpen(rule: FirstOpenRule) {
    changeSettings({ firstOpen: rule });
    // The untouched board behind the dialog should already go by it.
    const game = session.game.value;
    if (!session.sync.value.hasBegun && game.source === "random")
      navigation.draft(rulesFor(boardAfter(game), game.noGuess));
  }

  return (
    <>
      <NameField />
      <div class="muted small">
        <WhereKept leadsOn />
      </div>
      <div>
        {SWITCHES.filter(isOfUse).map((name) => (
          <Switch
            key={name}
            label={text[name]}
            on={settings.value[name]}
            onSwitch={(on) => changeSettings({ [name]: on })}
          />
        ))}
        <Switch
          label={text.sound}
          on={sound}
          onSwitch={(on) => (changeSettings({ sound: on }), playSound("opening"))}
        />
      </div>
      <LanguageSelect />
      <Select
        label={text.look}
        options={(["sea", "classic"] as const).map((each) => [each, text.looks[each]] as const)}
        chosen={look}
        onChoose={(look) => changeSettings({ look })}
      />
      <FirstOpenSelect chosen={firstOpen} onChoose={chooseFirstOpen} />
      <Select
        label={text.cellSize}
        options={[
          ...(isZoomed ? [[ZOOMED, text.zoomed] as const] : []),
          [0, text.fit],
          ...CELL_SIZES.map((size) => [size, `${size} px`] as const),
        ]}
        chosen={isZoomed ? ZOOMED : cellSize}
        onChoose={(size: number) => changeSettings({ cellSize: size, zoom: 0, smallZoom: 0 })}
      />
      <Select
        label={text.holdTime}
        options={HOLD_TIMES.map((time) => [time, `${time} ms`])}
        chosen={holdMs}
        onChoose={(time) => changeSettings({ holdMs: time })}
      />
    </>
  );
}
