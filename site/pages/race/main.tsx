import type { FunctionComponent } from "preact";
import { dailyIdOf, dayOf } from "../../../core/engine/race/daily";
import { api, device } from "../../browser";
import { whenIdle } from "../../offline/idle";
import { prefetchPlay } from "../../play/play-area";
import { idInAddress } from "../../ui/address";
import { forgetContest } from "../../contests/joined";
import { DeadEnd, LoadFailed } from "../../ui/dead-end";
import { mount } from "../../ui/shell";
import { dayBefore } from "./day-before";
import { adoptEntryInAddress } from "./entries";
import { NewRace } from "./new-race";
import { RacePage } from "./race-page";
import "./race.css";
import { raceText } from "./text";
import { RaceWatch } from "./watch";

function NoDaily() {
  const { noDaily, makeOwn } = raceText();
  return (
    <DeadEnd tiles="zzz" title={noDaily.title} reason={noDaily.reason}>
      <a class="button" href="/race">
        {makeOwn}
      </a>
    </DeadEnd>
  );
}

function NobodyCame({ day }: { day: string }) {
  const text = raceText();
  return (
    <DeadEnd tiles="zzz" title={text.nobodyCame.title} reason={text.nobodyCame.reason}>
      <a class="button" href={`/r/${dailyIdOf(dayBefore(day))}`}>
        {text.dayBefore}
      </a>
      <a class="button" href="/r/daily">
        {text.today}
      </a>
    </DeadEnd>
  );
}

async function pageFor(id: string): Promise<FunctionComponent> {
  if (!id) return NewRace;
  const [answer] = await Promise.all([api.readRace({ id }), device.ready]);
  if (answer.ok) {
    adoptEntryInAddress(answer.value.id);
    const watch = new RaceWatch(answer.value);
    return () => <RacePage watch={watch} />;
  }
  if (answer.refusal.code === "not_found") {
    const day = dayOf(id);
    void forgetContest(id);
    if (id === "daily") return NoDaily;
    if (day && Date.parse(day) < Date.now()) return () => <NobodyCame day={day} />;
  }
  return () => <LoadFailed what="race" problem={answer.refusal} />;
}

whenIdle(prefetchPlay);
mount(await pageFor(idInAddress()));
