import type { FunctionComponent } from "preact";
import { device } from "../../browser";
import { whenIdle } from "../../offline/idle";
import { prefetchPlay } from "../../play/play-area";
import { messagesReady } from "../../text/load";
import { idInAddress } from "../../ui/address";
import { forgetContest } from "../../contests/joined";
import { playOnWithout } from "../../contests/play-on";
import { LoadFailed } from "../../ui/dead-end";
import { mount } from "../../ui/shell";
import { NewParty } from "./new-party";
import { PartyPage } from "./party-page";
import "./party.css";
import { PartySession, readParty } from "./session/party-session";
import { adoptKeyInAddress } from "./session/seat";

async function pageFor(id: string): Promise<FunctionComponent> {
  if (!id) return NewParty;
  await device.ready;
  await adoptKeyInAddress(id);
  const answer = await readParty(id);
  if (answer.ok) {
    const session = new PartySession(answer.value);
    session.connection.subscribe((state) => state === "gone" && void forgetContest(id));
    return () => <PartyPage session={session} />;
  }
  if (answer.refusal.code === "not_found") void forgetContest(id);
  if (await playOnWithout(id, answer.refusal)) return () => null;
  return () => <LoadFailed what="party" problem={answer.refusal} />;
}

await messagesReady();
whenIdle(prefetchPlay);
mount(await pageFor(idInAddress()));
