import type { FunctionComponent } from "preact";
import type { Race } from "../../../worker/contract/types";
import { api } from "../../client/http";
import { idInAddress } from "../../client/keys";
import { DeadEnd, LoadFailed } from "../../ui/dead-end";
import { mount } from "../../ui/shell";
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

async function pageFor(id: string): Promise<FunctionComponent> {
  if (!id) return NewRace;
  const answer = await api<Race>(`races/${id}`);
  if (answer.ok) {
    const watch = new RaceWatch(answer.value);
    return () => <RacePage watch={watch} />;
  }
  if (id === "daily" && answer.problem.code === "not_found") return NoDaily;
  return () => <LoadFailed what="race" problem={answer.problem} />;
}

mount(await pageFor(idInAddress()));
