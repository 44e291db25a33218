import { useState } from "preact/hooks";
import type { Race } from "../../../core/contract/types";
import { api, ledger } from "../../browser";
import { DeleteButton } from "../../contests/delete-button";
import { boardName, momentOf } from "../../contests/list";
import { commonText } from "../../text";
import { timeOf } from "../../text/figures";
import { Button } from "../../ui/button";
import { Confirmed } from "../../ui/confirmed";
import { Dialog } from "../../ui/dialog";
import { Icon, icons } from "../../ui/icons";
import { lazy } from "../../ui/lazy";
import { raceText } from "./text";
import type { RaceWatch } from "./watch";

const SharePanel = lazy(async () => (await import("../../ui/share")).SharePanel);

export const titleOf = (race: Race): string => raceText().title({ board: boardName(race) });

export function Heading({ watch }: { watch: RaceWatch }) {
  const { race } = watch.watched.value;
  const key = ledger.keyTo(race.id);
  const [common, text] = [commonText(), raceText()];
  const [isSharing, setSharing] = useState(false);
  const size = common.size(race);
  return (
    <header class="card race-heading">
      <h1>{titleOf(race)}</h1>
      <p class="muted small">
        {race.noGuess ? `${size} · ${common.noGuess}` : size}
        <br />
        {(race.closed ? text.closedAt : text.closesAt)({ moment: momentOf(race.closesAt) })}
      </p>
      <Button icon={icons.share} onClick={() => setSharing(true)}>
        {race.closed ? common.share : text.invite}
      </Button>
      {race.targetMs !== null && (
        <p class="race-goal">
          <Icon path={icons.clock} />
          {text.timeToBeat} <strong>{timeOf(race.targetMs)}</strong>
        </p>
      )}
      {!race.ranked && <p class="race-goal">{text.unranked}</p>}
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
