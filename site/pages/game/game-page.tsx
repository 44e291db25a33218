import { useState } from "preact/hooks";
import { levelOf } from "../../../core/contract/levels";
import type { Settings } from "../../../core/contract/settings";
import { isOver } from "../../../core/domain/minesweeper/game/game";
import { PlayArea, prefetchPlay } from "../../play/play-area";
import { commonText } from "../../text";
import { Button } from "../../ui/button";
import { isPhone, isTouch } from "../../ui/device";
import { icons } from "../../ui/icons";
import { lazy } from "../../ui/lazy";
import { notifyLoadFailed } from "../../ui/notices";
import { Shell } from "../../ui/shell";
import { useShortcuts } from "../../ui/shortcuts";
import { mayHaveStreak, NewcomerOffer, UnfinishedLink, UnfinishedOffer } from "./bars";
import type { OpenDialog } from "./dialogs/dialogs";
import "./game.css";
import { LevelBar } from "./level-bar";
import { boardAfter, hasUsualRules, nextIsNoGuess, rulesFor } from "./rules";
import { loadExtras, type Navigation, type Visit } from "./navigation";
import { gameText } from "./text";
import { useBroughtBoard } from "../../ui/use-brought-board";
import { contestAddressOf } from "./contest-address";
import { DialogButtons } from "./dialog-buttons";

const loadDialogs = async () => (await import("./dialogs/dialogs")).Dialogs;
const loadAfterwards = async () => (await import("./afterwards")).Afterwards;
const loadGameMenu = async () => (await import("./game-menu")).GameMenu;
const GameMenu = lazy(loadGameMenu);
const CompanyBars = lazy(async () => (await loadExtras()).CompanyBars);
const NamePrompt = lazy(async () => (await loadExtras()).NamePrompt);
const RulesNote = lazy(async () => (await loadExtras()).RulesNote);
const DailyLine = lazy(async () => (await loadExtras()).DailyLine);
const TakeAlong = lazy(async () => (await loadExtras()).TakeAlong);
export const NoGame = lazy(async () => (await loadExtras()).NoGame);
const Dialogs = lazy(loadDialogs);
const Afterwards = lazy(loadAfterwards);

export const prefetchParts = (): void =>
  void Promise.allSettled([
    loadDialogs(),
    loadAfterwards(),
    loadGameMenu(),
    loadExtras(),
    prefetchPlay(),
  ]);

export function GamePage({ navigation, visit }: { navigation: Navigation; visit: Visit }) {
  const text = gameText();
  const { session, number } = visit;
  const game = session.game.value;
  const { hasBegun, isMaker, isGone, isDeleted, needsNoRoom } = session.sync.value;
  const hasCompany = session.presence.hasOthers.value;
  const undone = session.undone();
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
    if (game.status === "playing" && hasCompany) setUnconfirmed({ start });
    else start();
  }

  const again = () => startNext(rulesFor(boardAfter(game), nextIsNoGuess(game)));
  useShortcuts({
    F2: leads && again,
    KeyN: leads && again,
    Slash: () => setDialog({ name: "keys" }),
  });
  useBroughtBoard((brought) => setDialog({ name: "import", brought }));

  const isKept = needsNoRoom || (isOver(game) && session.canPlay());
  if (isDeleted || (isGone && !isKept)) return <NoGame />;
  const share = () => setDialog({ name: "share" });
  const shareButton = (look?: "quiet") =>
    !contest && (
      <Button look={look} icon={icons.share} onClick={share}>
        {commonText().share}
      </Button>
    );
  // Between the gauges, it would be a slip away from the first row.
  const isForThumbs = isPhone.value || isTouch.value;
  const newGame = leads && (
    <span class="new-game">
      <Button icon={icons.again} onClick={again}>
        {text.newGame}
      </Button>
    </span>
  );
  const pageTools = (
    <>
      <UnfinishedLink besides={game.id} />
      <DialogButtons names={["settings", "keys"]} onOpen={setDialog} />
    </>
  );
  // On a touch screen it also takes back a slip on New game.
  const unfinished = (number === 1 || isTouch.value) && !hasBegun && (
    <UnfinishedOffer onResume={(id) => navigation.resume(id)} />
  );
  return (
    <Shell
      title={hasBegun ? `${text.title}: ${commonText().levels[levelOf(game)]}` : text.title}
      section="play"
      menu={<div class="narrow-only">{pageTools}</div>}
      more={<GameMenu session={session} onOpen={setDialog} />}
    >
      <h1 class="visually-hidden">{text.title}</h1>
      {leads && (
        <LevelBar game={game} onStart={startNext} onOpen={setDialog}>
          {isForThumbs && newGame}
        </LevelBar>
      )}
      {(!leads || game.rematchId || undone) && (
        <CompanyBars navigation={navigation} session={session} />
      )}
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
        badge={session.isBestTime.value ? text.best : undefined}
        onNext={leads ? again : undefined}
        middle={isPhone.value ? unfinished : !isForThumbs && newGame}
        tools={shareButton("quiet")}
        afterwards={
          <Afterwards navigation={navigation} session={session}>
            {shareButton()}
          </Afterwards>
        }
      />
      {!isPhone.value && unfinished}
      {(isGone || visit.awayFrom || !hasUsualRules(game)) && <RulesNote {...visit} />}
      {leads && !isMaker && hasCompany && <NamePrompt />}
      {isMaker && <NewcomerOffer />}
      <div class="cluster page-tools">{pageTools}</div>
      {mayHaveStreak.value && <DailyLine />}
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
        <TakeAlong onConfirm={unconfirmed.start} onClose={() => setUnconfirmed(null)} />
      )}
    </Shell>
  );
}
