import type { ComponentChildren } from "preact";
import { LEVEL_NAMES, type Level, levelOf } from "../../../core/contract/levels";
import type { Settings } from "../../../core/contract/settings";
import type { Game } from "../../../core/contract/types";
import { changeSettings } from "../../store/settings";
import { commonText } from "../../text";
import { Button } from "../../ui/button";
import { Segments, Switch } from "../../ui/choices";
import { isPhone, isTouch } from "../../ui/device";
import { icons } from "../../ui/icons";
import type { OpenDialog } from "./dialogs/dialogs";
import { boardAfter, boardOf, nextIsNoGuess, rulesFor } from "./rules";
import { gameText } from "./text";

export type StartGame = (rules: Settings, remember?: () => void) => void;

interface LevelBarProps {
  game: Game;
  onStart: StartGame;
  onOpen(dialog: OpenDialog): void;
  children: ComponentChildren;
}

export function LevelBar({ game, onStart, onOpen, children }: LevelBarProps) {
  const { levels, noGuess, grades } = commonText();
  const options = [...LEVEL_NAMES, "custom" as const].map((name) => [name, levels[name]] as const);
  const chosen = levelOf(game);
  function choose(level: Level | "custom") {
    if (level === "custom") onOpen({ name: "custom" });
    else onStart(rulesFor(boardOf(level), nextIsNoGuess(game)), () => changeSettings({ level }));
  }
  function switchNoGuess(on: boolean) {
    // A custom board may have no such layout, which the dialog finds out first.
    if (on && chosen === "custom") onOpen({ name: "noGuess" });
    else onStart(rulesFor(boardAfter(game), on), () => changeSettings({ noGuess: on }));
  }
  return (
    <div class="bar levels">
      {isPhone.value || isTouch.value ? (
        <select
          class="input"
          aria-label={gameText().level}
          value={chosen === "custom" ? "" : chosen}
          onChange={({ currentTarget }) => {
            const level = currentTarget.value as Level | "custom";
            // The choice may be asked about, and turned down.
            currentTarget.value = chosen === "custom" ? "" : chosen;
            choose(level);
          }}
        >
          {options.map(([level, name]) => (
            <option key={level} value={level}>
              {name}
            </option>
          ))}
          {chosen === "custom" && <option value="">{`${game.width}×${game.height}`}</option>}
        </select>
      ) : (
        <Segments label={gameText().level} options={options} chosen={chosen} onChoose={choose} />
      )}
      <div class="no-guess">
        <Switch label={noGuess} on={nextIsNoGuess(game)} onSwitch={switchNoGuess} />
        <Button
          look="quiet"
          icon={game.grade ? undefined : icons.question}
          label={
            game.grade
              ? gameText().otherGrade({ grade: grades[game.grade] })
              : gameText().noGuessAbout
          }
          onClick={() => onOpen({ name: "noGuess" })}
        >
          {game.grade && grades[game.grade]}
        </Button>
      </div>
      {children}
    </div>
  );
}
