import { useState } from "preact/hooks";
import type { Race } from "../../../worker/contract/types";
import { commonText } from "../../text";
import { seconds } from "../../text/figures";
import { language } from "../../text/language";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { useStore } from "../../ui/hooks";
import { Icon, icons } from "../../ui/icons";
import { lazy } from "../../ui/lazy";
import { levelOf } from "../game/rules";
import { streak } from "./kept-streak";
import { dayOf, daysOn } from "./streak";
import { raceText } from "./text";

const SharePanel = lazy(async () => (await import("../../ui/share")).SharePanel);

export function titleOf(race: Race): string {
  const text = raceText();
  const day = dayOf(race.id);
  if (day) {
    const format = { month: "long", day: "numeric", timeZone: "UTC" } as const;
    return text.dailyTitle(new Date(day).toLocaleDateString(language(), format));
  }
  const level = levelOf({ ...race, spread: 8 });
  return text.title(
    level === "custom" ? `${race.width}×${race.height}` : commonText().levels[level],
  );
}

/** In the reader's own time zone. */
const momentOf = (time: string) =>
  new Date(time).toLocaleString(language(), {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });

function Streak({ day }: { day: string }) {
  const text = raceText();
  const kept = useStore(streak);
  const days = daysOn(kept, day);
  return (
    <p class={days > 0 ? "race-goal" : "race-goal plain"}>
      <Icon path={icons.flag} />
      <strong>{days > 0 ? text.streak(days) : text.noStreak}</strong>
      {kept.best > days && <span>{text.bestStreak(kept.best)}</span>}
    </p>
  );
}

export function Heading({ race }: { race: Race }) {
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
      {isSharing && (
        <Dialog title={titleOf(race)} onClose={() => setSharing(false)}>
          <SharePanel links={[{ name: text.link, about: text.aboutLink, url: race.url }]} />
        </Dialog>
      )}
    </header>
  );
}
