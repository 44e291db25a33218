import type { FirstOpenRule } from "../../../../core/contract/words";
import { changeSettings, settings } from "../../../store/settings";
import type { GameSession } from "../../../play/session/session";
import { playSound } from "../../../sound/sound";
import { Switch } from "../../../ui/choices";
import { NameField } from "../../../ui/name-field";
import { boardAfter, rulesFor } from "../rules";
import type { Navigation } from "../navigation";
import { FirstOpenSelect } from "./first-open";
import { Select } from "../../../ui/select";
import { dialogText } from "./text";

const CELL_SIZES = [16, 20, 24, 28, 32, 40, 48, 56];
const HOLD_TIMES = [150, 250, 350, 500, 750];

export function SettingsForm({
  navigation,
  session,
}: {
  navigation: Navigation;
  session: GameSession;
}) {
  const text = dialogText().settings;
  const { questionMarks, chordOnClick, firstOpen, cellSize, holdMs, sound, look } = settings.value;

  function chooseFirstOpen(rule: FirstOpenRule) {
    changeSettings({ firstOpen: rule });
    // The untouched board behind the dialog should already go by it.
    const game = session.game.value;
    if (!session.kept.hasBegun.value && game.source === "random")
      navigation.draft(rulesFor(boardAfter(game), game.noGuess));
  }

  return (
    <>
      <NameField />
      <div>
        <Switch
          label={text.questionMarks}
          on={questionMarks}
          onSwitch={(on) => changeSettings({ questionMarks: on })}
        />
        <Switch
          label={text.chordOnClick}
          on={chordOnClick}
          onSwitch={(on) => changeSettings({ chordOnClick: on })}
        />
        <Switch
          label={text.sound}
          on={sound}
          onSwitch={(on) => (changeSettings({ sound: on }), playSound("opening"))}
        />
      </div>
      <Select
        label={text.look}
        options={(["sea", "classic"] as const).map((each) => [each, text.looks[each]] as const)}
        chosen={look}
        onChoose={(look) => changeSettings({ look })}
      />
      <FirstOpenSelect chosen={firstOpen} onChoose={chooseFirstOpen} />
      <Select
        label={text.cellSize}
        options={[[0, text.fit], ...CELL_SIZES.map((size) => [size, `${size} px`] as const)]}
        chosen={cellSize}
        onChoose={(size: number) => changeSettings({ cellSize: size })}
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
