import type { FunctionComponent } from "preact";
import { isDailyId } from "../../../core/contract/dailies";
import { api, device } from "../../browser";
import { whenIdle } from "../../offline/idle";
import { prefetchPlay } from "../../play/play-area";
import { messagesReady } from "../../text/load";
import { idInAddress } from "../../ui/address";
import { forgetContest } from "../../contests/joined";
import { playOnWithout } from "../../contests/play-on";
import { LoadFailed } from "../../ui/dead-end";
import { mount } from "../../ui/shell";
import { adoptEntryInAddress } from "./entries";
import { NewRace } from "./new-race";
import { RacePage } from "./race-page";
import "../../contests/race.css";
import { RaceWatch } from "./watch";

async function pageFor(id: string): Promise<FunctionComponent> {
  if (!id) return NewRace;
  const [answer] = await Promise.all([api.readRace({ id }), device.ready]);
  if (answer.ok) {
    adoptEntryInAddress(answer.value.id);
    const watch = new RaceWatch(answer.value);
    return () => <RacePage watch={watch} />;
  }
  if (answer.refusal.code === "not_found") void forgetContest(id);
  if (await playOnWithout(id, answer.refusal)) return () => null;
  return () => <LoadFailed what="race" problem={answer.refusal} />;
}

await messagesReady();
whenIdle(prefetchPlay);
const id = idInAddress();
// The daily has a page of its own, which shows no stranger's name.
if (isDailyId(id)) location.replace(id === "daily" ? "/daily" : `/daily/${id}`);
else mount(await pageFor(id));
