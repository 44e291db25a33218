import { useEffect } from "preact/hooks";
import { coveredRows } from "../../../board/cells";
import { boardName } from "../../../contests/list";
import { Gauges } from "../../../play/gauges";
import { playSound } from "../../../sound/sound";
import { Board } from "../../../ui/board";
import { announce } from "../../../ui/notices";
import type { PartySession } from "../session/party-session";
import { useSecondsUntil } from "../session/use-seconds";
import { partyText } from "../text";

const COUNT_FROM = 3;

/** A covered board, just where the game will be. It stays until the game has come. */
export function Countdown({ session }: { session: PartySession }) {
  const [text, party] = [partyText(), session.party.value];
  const left = useSecondsUntil(session.timeOf(party.startsAt ?? party.now));
  const word = left > COUNT_FROM ? text.getReady : left > 0 ? String(left) : text.go;
  useEffect(() => {
    announce(word);
    if (party.status === "countdown") playSound("flag");
  }, [word]);
  return (
    <div class="play party-countdown">
      <div inert>
        <Gauges minesLeft={party.mines} elapsedMs={0} startedAt={null}>
          {null}
        </Gauges>
      </div>
      <div class="stage">
        <div inert>
          <Board rows={coveredRows(party.height, party.width)} label="" />
        </div>
        <div class="card">
          <p key={word} class={left > COUNT_FROM ? "count word" : "count"}>
            {word}
          </p>
          <p class="muted">
            {boardName(party)} · {text.modes[party.mode]}
          </p>
        </div>
      </div>
    </div>
  );
}
