import type { Race } from "../../../core/contract/types";
import { timeOf } from "../../text/figures";
import { Icon, icons } from "../../ui/icons";
import { raceText } from "./text";

export function NextRace() {
  const text = raceText();
  return (
    <a class="button primary" href="/race">
      {text.makeOwn}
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
          <strong>{timeOf(winner.elapsedMs ?? 0)}</strong>
        </p>
      )}
      <NextRace />
    </div>
  );
}
