import { useState } from "preact/hooks";
import { LIMITS } from "../../../../core/contract/limits";
import { problemText } from "../../../text/problems";
import { NameField } from "../../../ui/name-field";
import type { PartySession } from "../session/party-session";
import { partyText } from "../text";

export function JoinCard({ session }: { session: PartySession }) {
  const text = partyText();
  const [busy, setBusy] = useState(false);
  const [fault, setFault] = useState("");

  async function join(event: Event) {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    const problem = await session.join();
    setFault(problem ? problemText(problem) : "");
    setBusy(false);
  }

  // After a lost answer, one of the seats may be this player's own.
  if (session.party.value.players.length >= LIMITS.partyPlayers && !busy && !fault)
    return <p class="card muted">{text.full({ most: LIMITS.partyPlayers })}</p>;
  return (
    <form class="card join" aria-label={text.joinTitle} onSubmit={join}>
      <h2>{text.joinTitle}</h2>
      <NameField required />
      <button class="button primary" aria-busy={busy}>
        {text.join}
      </button>
      {fault && (
        <p class="error small" role="alert">
          {fault}
        </p>
      )}
    </form>
  );
}
