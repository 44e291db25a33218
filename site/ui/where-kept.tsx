import { signal } from "@preact/signals";
import { device } from "../browser";
import { ledgerSync } from "../ledger-sync";
import { section } from "../text/catalogue";

const keptText = section("whereKept");

const hasStorage = signal(true);
void device.ready.then((found) => (hasStorage.value = found));

/** Says what is kept of the player, and where. */
export function WhereKept({ leadsOn = false }: { leadsOn?: boolean }) {
  const text = keptText();
  const link = ledgerSync.link.value;
  if (!hasStorage.value) return <p>{text.blocked}</p>;
  const hasArrived = link?.is === "linked" && link.head !== null;
  return (
    <p>
      {link?.is === "local" ? text.local : hasArrived ? text.linked : text.new}{" "}
      {link?.is === "linked" && ledgerSync.hasFailed.value && `${text.waiting} `}
      {ledgerSync.answer.value?.isFull && `${text.full} `}
      {leadsOn && <a href="/devices">{text.devices}</a>}
    </p>
  );
}
