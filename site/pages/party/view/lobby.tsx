import { useState } from "preact/hooks";
import type { Party } from "../../../../core/contract/types";
import { boardName } from "../../../contests/list";
import { Icon, icons } from "../../../ui/icons";
import { SharePanel } from "../../../ui/share";
import type { PartySession } from "../session/party-session";
import { aboutMode, partyText } from "../text";
import { isolated } from "../../../text/lists";
import { PlanChoices } from "./plan";

export function PartyLink({ party }: { party: Party }) {
  const text = partyText();
  return <SharePanel links={[{ name: text.link, about: text.aboutLink, url: party.url }]} />;
}

export function Invitation({ party }: { party: Party }) {
  return (
    <section class="card stack invitation">
      <h2>{partyText().inviteTitle}</h2>
      <PartyLink party={party} />
    </section>
  );
}

function Waiting({ party }: { party: Party }) {
  const text = partyText();
  const host = party.players.find(({ player }) => player === party.host);
  const plan = [boardName(party), text.modes[party.mode], text.roundCount({ count: party.rounds })];
  return (
    <section class="card stack next-round" aria-label={text.upNext}>
      <h2>{plan.join(" · ")}</h2>
      <p class="muted">{aboutMode(party.mode)}</p>
      <p class="waiting">
        {host ? text.waitingFor({ host: isolated(host.name) }) : text.waitingForHost}
      </p>
    </section>
  );
}

/** The host's choices and Start, or for a guest what the host has chosen. */
export function NextRound({ session }: { session: PartySession }) {
  const [text, party] = [partyText(), session.party.value];
  const [busy, setBusy] = useState(false);
  if (!party.you?.isHost) return <Waiting party={party} />;
  const next = party.status === "results" ? party.round + 1 : 1;
  const isEmpty = party.players.length === 0;

  async function start() {
    if (busy) return;
    setBusy(true);
    await session.startRound();
    setBusy(false);
  }

  return (
    <section class="card stack next-round" aria-label={text.upNext}>
      <PlanChoices plan={party} next={next} onChange={(change) => void session.plan(change)} />
      <button class="button primary large" disabled={isEmpty} aria-busy={busy} onClick={start}>
        <Icon path={party.status === "over" ? icons.again : icons.play} />
        {party.status === "over" ? text.again : text.next({ round: next })}
      </button>
      {isEmpty && <p class="muted small">{text.needsPlayers}</p>}
    </section>
  );
}
