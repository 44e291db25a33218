import { LEVEL_NAMES, type Level } from "../../../worker/contract/levels";
import type { Game } from "../../../worker/contract/types";
import type { Rules } from "../../client/game/state";
import { changeSettings } from "../../client/settings";
import { commonText } from "../../text";
import { Segments, Switch } from "../../ui/choices";
import { levelOf, nextIsNoGuess, rulesFor, shapeOf } from "./rules";
import { gameText } from "./text";

export type StartGame = (rules: Rules, remember?: () => void) => void;

interface LevelBarProps {
  game: Game;
  onStart: StartGame;
  onCustom(): void;
}

export function LevelBar({ game, onStart, onCustom }: LevelBarProps) {
  const { levels, noGuess } = commonText();
  function choose(level: Level | "custom") {
    if (level === "custom") onCustom();
    else onStart(rulesFor(shapeOf(level), nextIsNoGuess(game)), () => changeSettings({ level }));
  }
  return (
    <div class="bar">
      <Segments
        label={gameText().level}
        options={[...LEVEL_NAMES, "custom" as const].map((level) => [level, levels[level]])}
        chosen={levelOf(game)}
        onChoose={choose}
      />
      <div title={gameText().noGuessAbout}>
        <Switch
          label={noGuess}
          on={nextIsNoGuess(game)}
          onSwitch={(on) => onStart(rulesFor(game, on), () => changeSettings({ noGuess: on }))}
        />
      </div>
    </div>
  );
}
