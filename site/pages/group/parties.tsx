import { useRef } from "preact/hooks";
import type { Address } from "../../../core/client/client";
import { pointLines } from "../../../core/contract/group-text";
import type { Group } from "../../../core/contract/types";
import { byPoints, ranked } from "../../../core/engine/group/points";
import { makerSlot } from "../../../core/player/contests";
import { ledger } from "../../browser";
import { momentOf } from "../../contests/list";
import { groupApi } from "../../groups/membership";
import { CopyTable, Table } from "../../groups/table";
import { Button } from "../../ui/button";
import { useWindowEvent } from "../../ui/hooks";
import { icons } from "../../ui/icons";
import { notifyProblem } from "../../ui/notices";
import { isolated } from "../../text/lists";
import { groupText } from "./text";

type Places = (Group["podiums"][number]["places"][number] & { note?: string })[];

function Points({ group, title, places }: { group: Group; title: string; places: Places }) {
  const text = groupText();
  const rows = places.map((place) => ({
    ...place,
    figures: (
      <>
        {place.note && <span class="muted small">{place.note} · </span>}
        {text.points(place)}
      </>
    ),
  }));
  return (
    <div class="stack group-table">
      <div class="cluster">
        <h3>{title}</h3>
        <CopyTable group={group} title={title} lines={pointLines(places, text.points)} />
      </div>
      <Table label={title} rows={rows} you={group.you.member} />
    </div>
  );
}

export function Parties({ group, address }: { group: Group; address: Address }) {
  const text = groupText();
  const isMember = group.you.member !== null;
  const isLeaving = useRef(false);
  useWindowEvent("pageshow", () => (isLeaving.current = false));

  /** With no id, it starts one. */
  async function go(partyId?: string) {
    if (isLeaving.current) return;
    isLeaving.current = true;
    if (partyId && ledger.keyTo(partyId)) return location.assign(`/p/${partyId}`);
    const seat = await (partyId
      ? groupApi.takeSeat(address, partyId)
      : groupApi.startParty(address));
    if (!seat.ok) {
      isLeaving.current = false;
      return notifyProblem(seat.refusal);
    }
    const { id, key, makerKey } = seat.value;
    if (makerKey) await ledger.keepKey(makerSlot(id), makerKey);
    location.assign((await ledger.keepKey(id, key)) ? `/p/${id}` : `/p/${id}#${key}`);
  }

  const [latest, ...earlier] = group.podiums.map(({ endedAt, places }) => (
    <Points
      key={endedAt}
      group={group}
      title={text.partyOf({ moment: momentOf(endedAt) })}
      places={places}
    />
  ));
  const totals = group.members
    .filter(({ partyPoints }) => partyPoints > 0)
    .map((each) => ({
      ...each,
      points: each.partyPoints,
      note: text.wins({ wins: each.partyWins }),
    }))
    .sort(byPoints);
  if (!isMember && !latest) return null;
  const isOn = isMember && group.parties.length > 0;
  return (
    <section class={`card stack group-parties${isOn ? " on" : ""}`} aria-label={text.parties}>
      <div class="cluster">
        <h2>{text.parties}</h2>
        {isMember && (
          <Button icon={icons.trophy} onClick={() => go()}>
            {text.startParty}
          </Button>
        )}
      </div>
      {isOn &&
        group.parties.map(({ id, host, startedAt }) => (
          <div key={id} class="cluster group-party">
            <p>{text.partyBy({ host: isolated(host), moment: momentOf(startedAt) })}</p>
            <Button look="primary" onClick={() => go(id)}>
              {text.join}
            </Button>
          </div>
        ))}
      {latest ?? <p class="muted small">{text.aboutParties}</p>}
      {totals.length > 0 && (
        <Points group={group} title={text.runningScore} places={ranked(totals, byPoints)} />
      )}
      {earlier.length > 0 && (
        <details>
          <summary>{text.earlierPodiums}</summary>
          {earlier}
        </details>
      )}
    </section>
  );
}
