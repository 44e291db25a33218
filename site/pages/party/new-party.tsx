import { useState } from "preact/hooks";
import { type Level, LEVELS } from "../../../core/contract/levels";
import type { PartyMode } from "../../../core/contract/words";
import { api } from "../../browser";
import { settings } from "../../store/settings";
import { ContestList } from "../../contests/list";
import { problemText } from "../../text/problems";
import { Switch } from "../../ui/choices";
import { useWindowEvent } from "../../ui/hooks";
import { NameField } from "../../ui/name-field";
import { Shell } from "../../ui/shell";
import { LIMITS } from "../../../core/contract/limits";
import { keepMakersKey, keepSeat } from "./session/seat";
import { partyText } from "./text";
import { Avatar } from "./view/avatar";
import { PlanChoices } from "./view/plan";

const FIRST_MODE: PartyMode = location.hash === "#coop" ? "coop" : "race";
const FIRST_PLAN = { level: "beginner" as Level, mode: FIRST_MODE, rounds: 3 };
const CROWD = ["1", "2", "⚑", "3", "1"];

export function NewParty() {
  const text = partyText().create;
  const [plan, setPlan] = useState(FIRST_PLAN);
  const [plays, setPlays] = useState(true);
  const [busy, setBusy] = useState(false);
  const [fault, setFault] = useState("");
  // It stays busy while the next page loads, and Back may bring it back as it was.
  useWindowEvent("pageshow", () => setBusy(false));

  async function create(event: Event) {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    setFault("");
    const made = await api.createParty(plan);
    if (!made.ok) {
      setBusy(false);
      return setFault(problemText(made.refusal));
    }
    const { id, key } = made.value;
    const address = await keepMakersKey(id, key);
    // Should this fail, the lobby offers a seat.
    const seat = plays && (await api.joinParty({ id, key }, settings.value.name));
    location.assign(seat && seat.ok ? await keepSeat(id, seat.value.key) : address);
  }

  return (
    <Shell title={text.title} section="party">
      <form class="card stack new-party" onSubmit={create}>
        <div class="crowd" aria-hidden="true">
          {CROWD.map((name, place) => (
            <Avatar key={place} player={{ player: place + 1, name }} />
          ))}
        </div>
        <h1>{text.title}</h1>
        <p class="muted">{text.pitch({ most: LIMITS.partyPlayers })}</p>
        <PlanChoices
          plan={{ ...LEVELS[plan.level], ...plan }}
          onChange={(change) => setPlan({ ...plan, ...change })}
        />
        <Switch label={text.playToo} on={plays} onSwitch={setPlays} />
        {plays && <NameField required />}
        <button class="button primary large" aria-busy={busy}>
          {busy ? text.creating : text.submit}
        </button>
        {fault && (
          <p class="error" role="alert">
            {fault}
          </p>
        )}
        <p class="muted small">
          {text.noTime} <a href="/race">{text.race}</a>
        </p>
      </form>
      <ContestList kind="party" />
    </Shell>
  );
}
