import { useState } from "preact/hooks";
import type { Race } from "../../../core/contract/types";
import { dailyIdOf, dayOf } from "../../../core/engine/race/daily";
import { streakOn } from "../../../core/player/streak";
import { api, ledger } from "../../browser";
import { DeleteButton } from "../../contests/delete-button";
import { boardName, momentOf } from "../../contests/list";
import { commonText } from "../../text";
import { seconds } from "../../text/figures";
import { language } from "../../text/language";
import { Button } from "../../ui/button";
import { Confirmed } from "../../ui/confirmed";
import { Dialog } from "../../ui/dialog";
import { Icon, icons } from "../../ui/icons";
import { lazy } from "../../ui/lazy";
import { dayBefore } from "./day-before";
import { raceText } from "./text";
import type { RaceWatch } from "./watch";

const SharePanel = lazy(async () => (await import("../../ui/share")).SharePanel);

export function titleOf(race: Race): string {
  const text = raceText();
  const day = dayOf(race.id);
  if (day) {
    const format = { month: "long", day: "numeric", timeZone: "UTC" } as const;
    return text.dailyTitle(new Date(day).toLocaleDateString(language(), format));
  }
  return text.title(boardName(race));
}

function Streak({ day }: { day: string }) {
  const text = raceText();
  const { days, best } = streakOn(ledger.facts, day);
  return (
    <p class={days > 0 ? "race-goal" : "race-goal plain"}>
      <Icon path={icons.flag} />
      <strong>{days > 0 ? text.streak(days) : text.noStreak}</strong>
      {best > days && <span>{text.bestStreak(best)}</span>}
    </p>
  );
}

export function Heading({ watch }: { watch: RaceWatch }) {
  const { race } = watch.watched.value;
  const key = ledger.keyTo(race.id);
  const [common, text] = [commonText(), raceText()];
  const [isSharing, setSharing] = useState(false);
  const day = dayOf(race.id);
  const size = common.size(race.width, race.height, race.mines);
  return (
    <header class="card race-heading">
      <h1>{titleOf(race)}</h1>
      <p class="muted small">
        {race.noGuess ? `${size} · ${common.noGuess}` : size}
        <br />
        {(race.closed ? text.closedAt : text.closesAt)(momentOf(race.closesAt))}
      </p>
      <Button icon={icons.share} onClick={() => setSharing(true)}>
        {race.closed ? common.share : text.invite}
      </Button>
      {race.targetMs !== null && (
        <p class="race-goal">
          <Icon path={icons.clock} />
          {text.timeToBeat} <strong>{common.seconds(seconds(race.targetMs))}</strong>
        </p>
      )}
      {day && !race.closed && <Streak day={day} />}
      {!race.ranked && <p class="race-goal">{text.unranked}</p>}
      {day && (
        <p class="race-more">
          <a class="button quiet" href={`/r/${dailyIdOf(dayBefore(day))}`}>
            <Icon path={icons.back} />
            {race.closed ? text.dayBefore : text.yesterday}
          </a>
        </p>
      )}
      {key && (
        <div class="race-more">
          {!race.closed && (
            <Confirmed
              words={text.closing}
              call={() => api.closeRace({ id: race.id, key })}
              onDone={() => void watch.refresh()}
            />
          )}
          <DeleteButton kind="race" at={{ id: race.id, key }} />
        </div>
      )}
      {isSharing && (
        <Dialog title={titleOf(race)} onClose={() => setSharing(false)}>
          <SharePanel links={[{ name: text.link, about: text.aboutLink, url: race.url }]} />
        </Dialog>
      )}
    </header>
  );
}
