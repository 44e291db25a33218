import { computed } from "@preact/signals";
import { useState } from "preact/hooks";
import { levelOf } from "../../../core/contract/levels";
import { allOf } from "../../../core/player/facts";
import { isUnfinished } from "../../../core/player/played";
import { ledger } from "../../browser";
import { changeSettings, settings } from "../../store/settings";
import { commonText } from "../../text";
import { Button } from "../../ui/button";
import { isPhone } from "../../ui/device";
import { Icon, icons } from "../../ui/icons";
import { gameText } from "./text";

const NEWCOMER_GAMES = 3;

const played = computed(() => allOf(ledger.facts, "played"));

/** Whether there may be a streak to show. The code that can tell is fetched only then. */
export const mayHaveStreak = computed(
  () =>
    played.value.some(({ kind }) => kind === "race") || allOf(ledger.facts, "carried").length > 0,
);

/** Offers the last game played, if it was left in the middle. */
export function UnfinishedOffer({ onResume }: { onResume(id: string): unknown }) {
  const text = gameText();
  const last = played.value.findLast(
    ({ kind, elapsedMs }) => kind === "game" && elapsedMs !== undefined,
  );
  const [isClosed, setClosed] = useState(false);
  if (isClosed || last?.status !== "playing" || !last.size) return null;
  const level = commonText().levels[levelOf(last.size)];
  return (
    <div class="bar offer unfinished">
      {!isPhone.value && <p>{text.unfinished({ level })}</p>}
      <Button look="primary" onClick={() => (setClosed(true), onResume(last.id))}>
        {isPhone.value ? text.resume({ level }) : text.resumeIt}
      </Button>
      <Button
        look="quiet"
        icon={icons.close}
        label={commonText().close}
        onClick={() => setClosed(true)}
      />
    </div>
  );
}

/** Leads to the unfinished games other than the one on the screen, if there are any. */
export function UnfinishedLink({ besides }: { besides: string }) {
  const { length } = played.value.filter((game) => isUnfinished(game) && game.id !== besides);
  if (length === 0) return null;
  return (
    <a class="button quiet" href="/history#unfinished">
      <Icon path={icons.clock} />
      {gameText().allUnfinished({ count: length })}
    </a>
  );
}

/** One line for a first visit. It is gone once it is answered, or a few games have been played. */
export function NewcomerOffer() {
  const text = gameText().newcomer;
  if (!settings.value.isNew || played.value.length > NEWCOMER_GAMES) return null;
  const answer = () => changeSettings({ isNew: false });
  return (
    <div class="bar offer newcomer small">
      <p>
        {text.rule}{" "}
        <a href="/learn#tutorial" onClick={answer}>
          {text.offer}
        </a>
      </p>
      <Button look="quiet" icon={icons.close} label={text.decline} onClick={answer} />
    </div>
  );
}
