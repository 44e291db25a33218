import { dayOf } from "../../../../core/contract/dailies";
import type { Game } from "../../../../core/contract/types";
import { isOver } from "../../../../core/domain/minesweeper/game/game";
import { BackToGroup } from "../../../groups/back-link";
import { groupInAddress } from "../../../play/ending/replay-address";
import type { GameSession } from "../../../play/session/session";
import { isolated } from "../../../text/lists";
import { troubleText } from "../../../text/problems";
import { Button } from "../../../ui/button";
import { Confirm } from "../../../ui/dialog";
import { Icon, icons } from "../../../ui/icons";
import { contestAddressOf } from "../contest-address";
import type { Navigation } from "../navigation";
import { extrasText } from "./text";
import { UndoneBar } from "./undone-bar";
import { useDailyPlayer } from "./use-daily-player";

function WatchBar({ over }: { over: boolean }) {
  const text = extrasText();
  return (
    <div class="bar">
      <p>
        <strong>{over ? text.watched : text.watching}</strong> {!over && text.howToJoin}
      </p>
      <a class="button primary" href="/">
        {troubleText().playYourOwn}
      </a>
    </div>
  );
}

function ContestBar({ game, address }: { game: Game; address: string }) {
  const { belongsTo, dailyOf } = extrasText();
  const raceKind = dayOf(game.raceId ?? "") ? "daily" : "race";
  const { about, back } = belongsTo[game.partyId ? "party" : raceKind];
  const groupId = groupInAddress();
  const player = useDailyPlayer(game, groupId);
  return (
    <div class="bar">
      <p>{player ? dailyOf({ name: isolated(player) }) : about}</p>
      {player && groupId ? (
        <BackToGroup id={groupId} />
      ) : (
        <a class="button" href={address}>
          <Icon path={icons.back} />
          {back}
        </a>
      )}
    </div>
  );
}

function MovedOnBar({ onFollow }: { onFollow(): unknown }) {
  return (
    <div class="bar offer">
      <p>{extrasText().movedOn}</p>
      <Button look="primary" onClick={onFollow}>
        {extrasText().follow}
      </Button>
    </div>
  );
}

/** What stands above a game that is not simply one's own. */
export function CompanyBars({
  navigation,
  session,
}: {
  navigation: Navigation;
  session: GameSession;
}) {
  const game = session.game.value;
  const contest = contestAddressOf(game);
  const undone = session.undone();
  return (
    <>
      {contest && <ContestBar game={game} address={contest} />}
      {!contest && !session.canPlay() && <WatchBar over={isOver(game)} />}
      {game.rematchId && <MovedOnBar onFollow={() => navigation.follow()} />}
      {undone && <UndoneBar navigation={navigation} session={session} undone={undone} />}
    </>
  );
}

export function TakeAlong({ onConfirm, onClose }: { onConfirm(): void; onClose(): void }) {
  const { title, action, cost } = extrasText().takeAlong;
  return (
    <Confirm title={title} action={action} onConfirm={onConfirm} onClose={onClose}>
      {cost}
    </Confirm>
  );
}
