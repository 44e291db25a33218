import { LEVEL_NAMES, type Level } from "../../../core/contract/levels";
import type { Settings } from "../../../core/contract/settings";
import type { Game } from "../../../core/contract/types";
import { changeSettings } from "../../store/settings";
import { commonText } from "../../text";
import { Button } from "../../ui/button";
import { Segments, Switch } from "../../ui/choices";
import { icons } from "../../ui/icons";
import type { OpenDialog } from "./dialogs/dialogs";
import { boardAfter, boardOf, levelOf, nextIsNoGuess, rulesFor } from "./rules";
import { gameText } from "./text";

export type StartGame = (rules: Settings, remember?: () => void) => void;

interface LevelBarProps {
  game: Game;
  onStart: StartGame;
  onOpen(dialog: OpenDialog): void;
}

export function LevelBar({ game, onStart, onOpen }: LevelBarProps) {
  const { levels, noGuess, grades } = commonText();
  function choose(level: Level | "custom") {
    if (level === "custom") onOpen({ name: "custom" });
    else onStart(rulesFor(boardOf(level), nextIsNoGuess(game)), () => changeSettings({ level }));
  }
  return (
    <div class="bar levels">
      <Segments
        label={gameText().level}
        options={[...LEVEL_NAMES, "custom" as const].map((level) => [level, levels[level]])}
        chosen={levelOf(game)}
        onChoose={choose}
      />
      <div class="no-guess">
        <Switch
          label={noGuess}
          on={nextIsNoGuess(game)}
          onSwitch={(on) =>
            onStart(rulesFor(boardAfter(game), on), () => changeSettings({ noGuess: on }))
          }
        />
        <Button
          look="quiet"
          icon={game.grade ? undefined : icons.question}
          label={gameText().noGuessAbout(game.grade && grades[game.grade])}
          onClick={() => onOpen({ name: "noGuess" })}
        >
          {game.grade && grades[game.grade]}
        </Button>
      </div>
    </div>
  );
}
