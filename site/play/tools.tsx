import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { isRunning } from "../../core/client/game/copy";
import { changeSettings, settings } from "../store/settings";
import { Button } from "../ui/button";
import { icons } from "../ui/icons";
import { Confirm } from "../ui/lazy-confirm";
import { useShortcuts } from "../ui/shortcuts";
import { FlagSwitch } from "./flag-switch";
import type { GameSession } from "./session/session";
import { playText } from "./text";
import type { useAdvice } from "./use-advice";

interface ToolsProps {
  session: GameSession;
  advice: ReturnType<typeof useAdvice>;
  children: ComponentChildren;
}

/** The row of buttons under a game in play, and their keys. */
export function Tools({ session, advice, children }: ToolsProps) {
  const text = playText();
  const game = session.game.value;
  const [unconfirmed, setUnconfirmed] = useState<{ help(): void } | null>(null);
  // Only a party and the daily let a player hit any number of mines.
  const mayHint = !game.partyId && game.lives !== null;
  const running = isRunning(game) && mayHint;
  const hasOwnClock = !game.raceId && !game.partyId;
  const canPause = game.status === "playing" && hasOwnClock;

  // In a race one slip of the finger would cost the ranking.
  const helped = (help: () => void) => () =>
    game.raceId && !game.assisted ? setUnconfirmed({ help }) : help();
  const hint = helped(advice.askHint);
  const odds = helped(advice.toggleOdds);
  const { flagMode } = settings.value;
  const flag = () => changeSettings({ flagMode: !flagMode });
  const pause = () => session.setPaused(!game.paused);
  useShortcuts({
    KeyM: flag,
    KeyH: running && hint,
    KeyO: running && odds,
    KeyP: canPause && pause,
  });

  return (
    <>
      <div class="tools">
        <FlagSwitch on={flagMode} onSwitch={flag} />
        {mayHint && (
          <>
            <Button look="quiet" icon={icons.bulb} disabled={!running} onClick={hint}>
              {text.hint}
            </Button>
            <Button
              look="quiet"
              icon={icons.percent}
              disabled={!running}
              pressed={advice.showsOdds}
              onClick={odds}
            >
              {text.odds}
            </Button>
          </>
        )}
        {hasOwnClock && (
          <Button
            look="quiet"
            icon={icons.pause}
            disabled={!canPause}
            pressed={game.paused}
            onClick={pause}
          >
            {text.pause}
          </Button>
        )}
        {children}
        {unconfirmed && (
          <Confirm
            title={text.raceHelp.title}
            action={text.raceHelp.action}
            onConfirm={unconfirmed.help}
            onClose={() => setUnconfirmed(null)}
          >
            {text.raceHelp.cost}
          </Confirm>
        )}
      </div>
      <FlagSwitch on={flagMode} onSwitch={flag} isTwin />
    </>
  );
}
