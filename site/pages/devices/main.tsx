import { useState } from "preact/hooks";
import type { Exchanged } from "../../../core/contract/ledger";
import { device } from "../../browser";
import {
  cutOff,
  forgetMe,
  keepOnlyHere,
  keepOnServer,
  removeFromDevice,
} from "../../sync/ledger/devices";
import { ledgerSync } from "../../ledger-sync";
import { dateFormat } from "../../text/dates";
import { messagesReady } from "../../text/load";
import { Button } from "../../ui/button";
import { notify, notifyProblem } from "../../ui/notices";
import { mount, Shell } from "../../ui/shell";
import { WhereKept } from "../../ui/where-kept";
import { AskedFirst } from "./asked-first";
import { ClaimForm } from "./claim";
import "./devices.css";
import { Offer } from "./offer";
import { devicesText } from "./text";

const startAfresh = () => location.replace("/");

function DeviceList({ devices, you }: Exchanged) {
  const text = devicesText();
  const dates = dateFormat({ dateStyle: "medium", timeStyle: "short" });
  return (
    <ul aria-label={text.title}>
      {devices.map(({ number, label, linkedAt }) => (
        <li key={number}>
          <span>
            <bdi>{label}</bdi>{" "}
            <span class="muted small">{text.since({ date: dates.format(linkedAt) })}</span>
          </span>
          {number === you ? (
            <strong>{text.thisDevice}</strong>
          ) : (
            <AskedFirst
              {...text.cutOff}
              title={text.cutOff.title({ device: label })}
              work={() => cutOff(ledgerSync, number)}
            />
          )}
        </li>
      ))}
    </ul>
  );
}

function Choices() {
  const text = devicesText();
  const { removal } = text;
  const hasOthers = (ledgerSync.answer.value?.devices.length ?? 0) > 1;

  async function turnOn() {
    const outcome = await keepOnServer(ledgerSync);
    if (!outcome.ok) notifyProblem(outcome.refusal);
  }

  return (
    <section class="card stack" aria-labelledby="choices">
      <h2 id="choices">{text.choices}</h2>
      <div class="cluster">
        {ledgerSync.link.value?.is === "local" ? (
          <Button onClick={turnOn}>{text.onServer}</Button>
        ) : (
          <AskedFirst {...text.onlyHere} work={() => keepOnlyHere(ledgerSync)} />
        )}
        <AskedFirst
          action={removal.action}
          cost={hasOthers ? removal.cost : removal.costIfLast}
          work={() => removeFromDevice(ledgerSync)}
          onDone={startAfresh}
        />
        <AskedFirst {...text.forgetting} work={() => forgetMe(ledgerSync)} onDone={startAfresh} />
      </div>
    </section>
  );
}

function Devices() {
  const text = devicesText();
  const link = ledgerSync.link.value;
  const answer = ledgerSync.answer.value;
  const [isOffering, setOffering] = useState(false);
  return (
    <Shell title={text.title}>
      <div class="stack devices">
        <section class="card stack">
          <h1>{text.title}</h1>
          {link?.is === "local" && link.why !== "chosen" && (
            <p class="error">{text.partings[link.why]}</p>
          )}
          <WhereKept />
          {answer && <DeviceList {...answer} />}
          {hasStorage && link?.is !== "local" && (
            <Button look="primary" onClick={() => setOffering(true)}>
              {text.offer.action}
            </Button>
          )}
        </section>
        {hasStorage && <ClaimForm />}
        {hasStorage && <Choices />}
      </div>
      {isOffering && <Offer onClose={() => setOffering(false)} />}
    </Shell>
  );
}

await messagesReady();
const hasStorage = await device.ready;
if (location.search === "?linked") {
  history.replaceState(null, "", "/devices");
  notify(devicesText().claim.done);
}
mount(Devices);
