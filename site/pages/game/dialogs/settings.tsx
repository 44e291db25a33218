import type { FirstOpenRule } from "../../../../worker/contract/words";
import type { GameSession } from "../../../client/game/session";
import { changeSettings, settings } from "../../../client/settings";
import { Switch } from "../../../ui/choices";
import { NameField } from "../../../ui/name-field";
import { rulesFor } from "../rules";
import type { Table } from "../table";
import { FirstOpenSelect, Select } from "./select";
import { dialogText } from "./text";

const CELL_SIZES = [16, 20, 24, 28, 32, 40, 48, 56];
const HOLD_TIMES = [150, 250, 350, 500, 750];

export function SettingsForm({ table, session }: { table: Table; session: GameSession }) {
  const text = dialogText().settings;
  const { questionMarks, chordOnClick, firstOpen, cellSize, holdMs } = settings.get();

  function chooseFirstOpen(rule: FirstOpenRule) {
    changeSettings({ firstOpen: rule });
    // The untouched board behind the dialog should already go by it.
    const { game } = session.get();
    if (!game.id && game.source === "random") table.draft(rulesFor(game, game.noGuess));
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
      </div>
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
