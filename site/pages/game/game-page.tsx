import { useState } from "preact/hooks";
import type { Settings } from "../../../core/contract/settings";
import { isOver } from "../../../core/domain/minesweeper/game/game";
import { loadEnding, loadHint, loadPeople, PlayArea } from "../../play/play-area";
import { loadHistoryKeeper } from "../../play/session/follow-for-history";
import { isBeingRemoved } from "../../play/session/saved-games";
import { commonText } from "../../text";
import { Button } from "../../ui/button";
import { NotFound } from "../../ui/dead-end";
import { isPhone, isTouch } from "../../ui/device";
import { icons } from "../../ui/icons";
import { lazy, notifyLoadFailed } from "../../ui/lazy";
import { Confirm, loadConfirm } from "../../ui/lazy-confirm";
import { Shell } from "../../ui/shell";
import { useShortcuts } from "../../ui/shortcuts";
import {
  NewcomerOffer,
  ContestBar,
  RulesNote,
  UnfinishedOffer,
  WatchBar,
  MovedOnBar,
} from "./bars";
import type { OpenDialog } from "./dialogs/dialogs";
import "./game.css";
import { LevelBar } from "./level-bar";
import { boardAfter, levelOf, nextIsNoGuess, rulesFor } from "./rules";
import type { Visit, Navigation } from "./navigation";
import { gameText } from "./text";
import { useBroughtBoard } from "../../ui/use-brought-board";
import { contestAddressOf } from "./contest-address";
import { DialogButtons } from "./dialog-buttons";

const loadDialogs = async () => (await import("./dialogs/dialogs")).Dialogs;
const loadAfterwards = async () => (await import("./afterwards")).Afterwards;
const loadGameMenu = async () => (await import("./game-menu")).GameMenu;
const GameMenu = lazy(loadGameMenu);
const NamePrompt = lazy(async () => (await import("./name-prompt")).NamePrompt);
const [Dialogs, Afterwards] = [lazy(loadDialogs), lazy(loadAfterwards)];

export const prefetchParts = (): void =>
  void Promise.allSettled([
    loadDialogs(),
    loadConfirm(),
    loadAfterwards(),
    loadEnding(),
    loadGameMenu(),
    loadHint(),
    loadPeople(),
    loadHistoryKeeper(),
  ]);

export function GamePage({ navigation, visit }: { navigation: Navigation; visit: Visit }) {
  const text = gameText();
  const { session, number } = visit;
  const { kept, link } = session;
  const [game, gone, hasBegun] = [session.game.value, kept.isGone.value, kept.hasBegun.value];
  const [dialog, setDialog] = useState<OpenDialog | null>(null);
  const [unconfirmed, setUnconfirmed] = useState<{ start(): void } | null>(null);
  const contest = contestAddressOf(game);
  const leads = session.canPlay() && !contest;

  /** `remember` saves the choice behind the new game, once it is certain. */
  function startNext(rules: Settings, remember?: () => void) {
    function start() {
      remember?.();
      void navigation.startNext(rules);
    }
    if (game.status === "playing" && link.presence.hasOthers.value) setUnconfirmed({ start });
    else start();
  }

  const again = () => startNext(rulesFor(boardAfter(game), nextIsNoGuess(game)));
  useShortcuts({
    F2: leads && again,
    KeyN: leads && again,
    Slash: () => setDialog({ name: "keys" }),
  });
  useBroughtBoard((brought) => setDialog({ name: "import", brought }));

  const isKept = isOver(game) && session.canPlay();
  if (gone && !isKept && !isBeingRemoved(game.id)) return <NotFound what="game" />;
  const share = () => setDialog({ name: "share" });
  const shareButton = (look?: "quiet") =>
    !contest && (
      <Button look={look} icon={icons.share} onClick={share}>
        {commonText().share}
      </Button>
    );
  const newGame = leads && (
    <span class="new-game">
      <Button icon={icons.again} onClick={again}>
        {text.newGame}
      </Button>
    </span>
  );
  // On a touch screen it also takes back a slip on New game.
  const unfinished = (number === 1 || isTouch.value) && !hasBegun && <UnfinishedOffer />;
  return (
    <Shell
      title={hasBegun ? `${text.title}: ${commonText().levels[levelOf(game)]}` : text.title}
      section="play"
      menu={
        <div class="narrow-only">
          <DialogButtons names={["records", "settings", "keys"]} onOpen={setDialog} />
        </div>
      }
      more={<GameMenu session={session} onOpen={setDialog} />}
    >
      <h1 class="visually-hidden">{text.title}</h1>
      {leads && (
        <LevelBar game={game} onStart={startNext} onOpen={setDialog}>
          {isPhone.value && newGame}
        </LevelBar>
      )}
      {contest && <ContestBar kind={game.partyId ? "party" : "race"} address={contest} />}
      {!leads && !contest && <WatchBar over={isOver(game)} />}
      {game.rematchId && <MovedOnBar onFollow={() => navigation.follow()} />}
      <PlayArea
        key={number}
        session={session}
        autofocus={number > 1}
        onReview={(isOpen) => (navigation.isReviewing = isOpen)}
        onPlayOn={(moves) =>
          import("./afterwards")
            .then(({ playOn }) => playOn(navigation, session, moves))
            .catch(notifyLoadFailed)
        }
        badge={visit.isBest.value ? text.best : undefined}
        onNext={leads ? again : undefined}
        middle={isPhone.value ? unfinished : newGame}
        tools={shareButton("quiet")}
        afterwards={
          <Afterwards navigation={navigation} session={session}>
            {shareButton()}
          </Afterwards>
        }
      />
      {!isPhone.value && unfinished}
      <RulesNote session={session} />
      {visit.awayFrom && <p class="muted small">{text.away}</p>}
      {leads && !visit.created && link.presence.hasOthers.value && <NamePrompt />}
      {visit.created && <NewcomerOffer />}
      <div class="cluster page-tools">
        <DialogButtons names={["records", "settings", "keys"]} onOpen={setDialog} />
      </div>
      {dialog && (
        <Dialogs
          dialog={dialog}
          navigation={navigation}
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
