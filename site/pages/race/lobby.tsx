import type { ComponentChildren } from "preact";
import type { Race } from "../../../core/contract/types";
import { dayOf } from "../../../core/engine/race/daily";
import { coveredRows } from "../../board/cells";
import { Gauges } from "../../play/gauges";
import { commonText } from "../../text";
import { seconds } from "../../text/figures";
import { Board } from "../../ui/board";
import { Icon, icons } from "../../ui/icons";
import { raceText } from "./text";

/** The covered board behind a card, just where the game will be, so the eye is ready for it. */
export function Lobby({ race, children }: { race: Race; children?: ComponentChildren }) {
  return (
    <div class="play lobby">
      <div inert>
        <Gauges minesLeft={race.mines} elapsedMs={0} startedAt={null}>
          {null}
        </Gauges>
      </div>
      <div class="stage">
        <div inert>
          <Board rows={coveredRows(race.height, race.width)} label="" />
        </div>
        {children}
      </div>
    </div>
  );
}

export function NextRace({ race }: { race: Race }) {
  const text = raceText();
  const isDaily = dayOf(race.id) !== undefined;
  return (
    <a class="button primary" href={isDaily ? "/r/daily" : "/race"}>
      {isDaily ? text.today : text.makeOwn}
    </a>
  );
}

export function Closed({ race }: { race: Race }) {
  const text = raceText();
  const winner = race.standings.find(({ rank }) => rank === 1);
  return (
    <div class="card stack gate">
      <h2>{text.closed}</h2>
      {winner && (
        <p class="race-goal">
          <Icon path={icons.trophy} />
          <bdi>{winner.name}</bdi>
          <strong>{commonText().seconds(seconds(winner.elapsedMs ?? 0))}</strong>
        </p>
      )}
      <NextRace race={race} />
    </div>
  );
}
