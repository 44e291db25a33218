import { useEffect, useRef } from "preact/hooks";
import type { Race, Standing } from "../../../core/contract/types";
import { isRanked } from "../../../core/domain/race/entries";
import { Lobby, showOpening } from "../../contests/lobby";
import { PlayArea } from "../../play/play-area";
import type { GameSession } from "../../play/session/session";
import { giveUp } from "../../sync/dealt-game";
import { Button } from "../../ui/button";
import { Confirmed } from "../../ui/confirmed";
import { icons } from "../../ui/icons";
import { rankIn } from "./boast";
import { NextRace } from "./closed";
import { raceText } from "./text";

interface EntryGameProps {
  race: Race;
  session: GameSession;
  practice: boolean;
  /** The standing of the try that counts. */
  own: Standing | null;
  onAgain(): void;
}

function GiveUp({ session }: { session: GameSession }) {
  return <Confirmed words={raceText().givingUp} call={() => session.ask(giveUp)} />;
}

export function EntryGame({ race, session, practice, own, onAgain }: EntryGameProps) {
  const [text, game] = [raceText(), session.game.value];
  const counts = isRanked({ ...game, practice: practice || !race.ranked });
  const rank = own?.rank;
  // Where the room keeps the mines, only an end before the close tells that the player gave up.
  const sawGivingUp = useRef(false);
  sawGivingUp.current ||= game.status === "expired" && !game.score;
  const hasGivenUp = sawGivingUp.current || session.state()?.resigned === true;
  const { isBehind } = session.sync.value;

  useEffect(() => {
    if (game.status === "playing") showOpening();
  }, []);

  const again = (
    <Button look="primary" icon={icons.again} onClick={onAgain}>
      {text.again}
    </Button>
  );
  if (game.status === "expired" && !game.score && !race.closed) {
    return (
      <Lobby race={race}>
        <div class="card stack gate">
          <h2>{text.gaveUp}</h2>
          {again}
        </div>
      </Lobby>
    );
  }
  const isFaster = game.elapsedMs < (race.targetMs ?? 0);
  const praise = counts && !isBehind && rank ? [rankIn(race, rank), isFaster && text.beatIt] : [];
  const isCutOff = game.status === "expired" && !hasGivenUp;
  const isUntimed = game.status === "won" && isBehind && session.connection.value === "offline";
  const isLate = race.closed && !isBehind && own?.status === "expired";
  const remark =
    (isCutOff && text.cutOff) || (isUntimed && text.untimed) || (counts && isLate && text.tooLate);
  return (
    <PlayArea
      session={session}
      autofocus
      middle={practice && <span class="you">{text.practice}</span>}
      tools={<GiveUp session={session} />}
      badge={praise.filter(Boolean).join(" · ") || undefined}
      afterwards={
        <>
          {remark && <p class="entry-remark">{remark}</p>}
          {race.closed ? <NextRace /> : again}
        </>
      }
    />
  );
}
