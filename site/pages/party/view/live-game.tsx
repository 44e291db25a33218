import { useEffect, useMemo } from "preact/hooks";
import { PlayArea } from "../../../play/play-area";
import type { GameSession } from "../../../play/session/session";
import { playSound } from "../../../sound/sound";
import { isTouch } from "../../../ui/device";
import { Icon } from "../../../ui/icons";
import { announce } from "../../../ui/notices";
import type { PartySession } from "../session/party-session";
import { partyText } from "../text";
import { inRunningOrder, SNOWFLAKE, useFrozenSeconds } from "./figures";
import { TimeLeft } from "./heading";

function Frost({ seconds }: { seconds: number }) {
  useEffect(() => {
    playSound("hit");
    announce(partyText().frozenFor({ seconds }));
  }, []);
  return (
    <div class="frost">
      <p>
        <Icon path={SNOWFLAKE} />
        {partyText().frozen}
        <strong key={seconds}>{seconds}</strong>
      </p>
    </div>
  );
}

/** Where the player stands among the others just now. */
function Position({ session }: { session: PartySession }) {
  const [{ players, team }, own] = [session.party.value, session.own.value];
  if (team || !own || own.progress === 0 || players.length < 2) return null;
  const place = inRunningOrder(players).indexOf(own) + 1;
  return (
    <p key={place} class="position">
      {partyText().nth({ place })}
    </p>
  );
}

export function LiveGame({ game, session }: { game: GameSession; session: PartySession }) {
  const { frozenMs, version } = game.game.value;
  const isUntimed =
    game.game.value.status === "won" &&
    game.sync.value.isBehind &&
    game.connection.value === "offline";
  const { status, endsAt } = session.party.value;
  const frozen = useFrozenSeconds(useMemo(() => ({ frozenMs }), [frozenMs, version]));
  // The start may be anywhere on a board that is larger than the screen.
  useEffect(() => {
    // A touch screen finds it by itself.
    if (isTouch.value) return;
    const opened = document.querySelectorAll(".party-live .grid .open");
    opened[opened.length >> 1]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, []);
  return (
    <div class="party-live">
      <PlayArea
        session={game}
        autofocus
        middle={
          <>
            <Position session={session} />
            {status === "playing" && endsAt && <TimeLeft until={session.timeOf(endsAt)} />}
          </>
        }
        afterwards={isUntimed && <p>{partyText().untimed}</p>}
        cover={frozen > 0 && <Frost seconds={frozen} />}
      />
    </div>
  );
}
