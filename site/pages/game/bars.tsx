import { keptKey } from "../../client/keys";
import { commonText } from "../../text";
import { Button } from "../../ui/button";
import { useStore } from "../../ui/hooks";
import { Icon, icons } from "../../ui/icons";
import { recentGames } from "./history";
import { levelOf } from "./rules";
import { gameText } from "./text";

export function WatchBar({ over }: { over: boolean }) {
  const text = gameText();
  return (
    <div class="bar">
      <p>
        <strong>{over ? text.watched : text.watching}</strong> {!over && text.howToJoin}
      </p>
      <a class="button primary" href="/">
        {commonText().playYourOwn}
      </a>
    </div>
  );
}

export function RaceBar({ raceId }: { raceId: string }) {
  return (
    <div class="bar">
      <p>{gameText().raceEntry}</p>
      <a class="button" href={`/r/${raceId}`}>
        <Icon path={icons.back} />
        {gameText().backToRace}
      </a>
    </div>
  );
}

export function MovedOnBar({ onFollow }: { onFollow(): unknown }) {
  return (
    <div class="bar offer">
      <p>{gameText().movedOn}</p>
      <Button look="primary" onClick={onFollow}>
        {gameText().follow}
      </Button>
    </div>
  );
}

/** Offers the last game played, if it was left in the middle. */
export function UnfinishedOffer() {
  const text = gameText();
  const last = useStore(recentGames).find(({ status }) => status !== "ready");
  if (last?.status !== "playing" || !keptKey(last.id)) return null;
  return (
    <div class="bar offer unfinished">
      <p>{text.unfinished(commonText().levels[levelOf(last)])}</p>
      <a class="button primary" href={`/g/${last.id}`}>
        {text.resumeIt}
      </a>
    </div>
  );
}
