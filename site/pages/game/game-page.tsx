import { useState } from "preact/hooks";
import { isOver, type Rules } from "../../client/game/state";
import { PlayArea } from "../../play/play-area";
import { commonText } from "../../text";
import { Button } from "../../ui/button";
import { NotFound } from "../../ui/dead-end";
import { Confirm } from "../../ui/dialog";
import { useStore } from "../../ui/hooks";
import { icons } from "../../ui/icons";
import { lazy } from "../../ui/lazy";
import { Shell } from "../../ui/shell";
import { useShortcuts } from "../../ui/shortcuts";
import { RaceBar, UnfinishedOffer, WatchBar, MovedOnBar } from "./bars";
import type { OpenDialog } from "./dialogs/dialogs";
import { LevelBar } from "./level-bar";
import { levelOf, nextIsNoGuess, rulesFor } from "./rules";
import type { Sitting, Table } from "./table";
import { gameText } from "./text";
import { useBroughtBoard } from "../../ui/use-brought-board";

const Dialogs = lazy(async () => (await import("./dialogs/dialogs")).Dialogs);
const Afterwards = lazy(async () => (await import("./afterwards")).Afterwards);

const MENU = {
  records: icons.trophy,
  settings: icons.sliders,
  keys: icons.keyboard,
  import: icons.upload,
  script: icons.code,
};

export function GamePage({ table, sitting }: { table: Table; sitting: Sitting }) {
  const text = gameText();
  const { session, number, isBest, start } = sitting;
  const { game, connection, gone } = useStore(session);
  const [dialog, setDialog] = useState<OpenDialog | null>(null);
  const [unconfirmed, setUnconfirmed] = useState<{ start(): void } | null>(null);
  const leads = session.canPlay() && !game.raceId && !gone;

  /** `remember` saves the choice behind the new game, once it is certain. */
  function startNext(rules: Rules, remember?: () => void) {
    function start() {
      remember?.();
      void table.startNext(rules);
    }
    if (game.status === "playing" && session.company.isPresent()) setUnconfirmed({ start });
    else start();
  }

  const again = () => startNext(rulesFor(game, nextIsNoGuess(game)));
  useShortcuts({
    F2: leads && again,
    KeyN: leads && again,
    Slash: () => setDialog({ name: "keys" }),
  });
  useBroughtBoard((brought) => setDialog({ name: "import", brought }));

  if (gone) return <NotFound what="game" />;
  const share = () => setDialog({ name: "share" });
  const shareButton = (look?: "quiet") =>
    !game.raceId && (
      <Button look={look} icon={icons.share} onClick={share}>
        {commonText().share}
      </Button>
    );
  return (
    <Shell
      title={game.id ? `${text.title}: ${commonText().levels[levelOf(game)]}` : text.title}
      section="play"
      connection={connection}
    >
      <h1 class="visually-hidden">{text.title}</h1>
      {leads && (
        <LevelBar game={game} onStart={startNext} onCustom={() => setDialog({ name: "custom" })} />
      )}
      {game.raceId && <RaceBar raceId={game.raceId} />}
      {!leads && !game.raceId && <WatchBar over={isOver(game)} />}
      <PlayArea
        key={number}
        session={session}
        autofocus={number > 1}
        start={start}
        badge={isBest ? text.best : undefined}
        middle={
          leads && (
            <Button look={isOver(game) ? "primary" : undefined} icon={icons.again} onClick={again}>
              {text.newGame}
            </Button>
          )
        }
        tools={shareButton("quiet")}
        afterwards={
          <Afterwards table={table} session={session}>
            {shareButton()}
          </Afterwards>
        }
      />
      {game.rematchId && <MovedOnBar onFollow={() => table.follow(session)} />}
      {game.source === "layout" && game.status === "ready" && (
        <p class="muted small">{start ? text.sameBoard : text.fixedBoard}</p>
      )}
      {sitting.awayFrom && <p class="muted small">{text.away}</p>}
      {number === 1 && !game.id && <UnfinishedOffer />}
      <div class="cluster menu">
        {(Object.keys(MENU) as (keyof typeof MENU)[]).map((name) => (
          <Button key={name} look="quiet" icon={MENU[name]} onClick={() => setDialog({ name })}>
            {text.menu[name]}
          </Button>
        ))}
      </div>
      {dialog && (
        <Dialogs
          dialog={dialog}
          table={table}
          session={session}
          onStart={startNext}
          onClose={() => setDialog(null)}
        />
      )}
      {unconfirmed && (
        <Confirm
          title={text.takeAlong.title}
          action={text.takeAlong.action}
          onConfirm={unconfirmed.start}
          onClose={() => setUnconfirmed(null)}
        >
          {text.takeAlong.cost}
        </Confirm>
      )}
    </Shell>
  );
}
