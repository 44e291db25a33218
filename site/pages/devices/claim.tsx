import { useState } from "preact/hooks";
import { isRetryable } from "../../../core/client/answer";
import { readCode } from "../../../core/contract/ledger";
import { allOf } from "../../../core/player/facts";
import { drawKey } from "../../../core/random/tokens";
import { ledger } from "../../browser";
import { secureRandom } from "../../random";
import { type Claim, claim } from "../../sync/ledger/devices";
import { ledgerSync } from "../../ledger-sync";
import { commonText } from "../../text";
import { problemText } from "../../text/problems";
import { Button } from "../../ui/button";
import { Switch } from "../../ui/choices";
import { ConfirmButton } from "../../ui/confirm-button";
import { Dialog } from "../../ui/dialog";
import { useWindowEvent } from "../../ui/hooks";
import { devicesText } from "./text";
import { usePolling } from "./use-polling";

function Asking({ code, onClose }: { code: string; onClose(): void }) {
  const text = devicesText().claim;
  const [bringsOwn, setBringsOwn] = useState(true);
  const [asked, setAsked] = useState<Claim | null>(null);
  const [check, setCheck] = useState("");
  const [fault, setFault] = useState("");
  const hasOwn = [...ledger.facts.values()].some(({ type }) => type !== "chose");

  usePolling(asked, async (asking) => {
    const answer = await claim(ledgerSync, asking);
    if (answer.ok && answer.value.ledgerId) return location.replace("/devices?linked");
    setFault(
      answer.ok ? "" : isRetryable(answer.refusal) ? problemText(answer.refusal) : text.failed,
    );
    if (answer.ok) setCheck(answer.value.claim?.check ?? "");
    else if (!isRetryable(answer.refusal)) setAsked(null);
  });

  return (
    <Dialog title={text.title} onClose={onClose}>
      {!asked && !fault && (
        <>
          <p>{text.warning}</p>
          {hasOwn && (
            <Switch
              label={text.bring({ count: allOf(ledger.facts, "played").length })}
              on={bringsOwn}
              onSwitch={setBringsOwn}
            />
          )}
          {!bringsOwn && <p class="error">{text.dropped}</p>}
          <div class="cluster dialog-actions">
            <Button onClick={onClose}>{commonText().cancel}</Button>
            <ConfirmButton
              onConfirm={() => setAsked({ code, bringsOwn, key: drawKey(secureRandom) })}
            >
              {text.action}
            </ConfirmButton>
          </div>
        </>
      )}
      {asked && check && (
        <p class="device-code" role="status">
          {text.waiting} <output>{check}</output>
        </p>
      )}
      {fault && (
        <p class="error" role="alert">
          {fault}
        </p>
      )}
    </Dialog>
  );
}

/** A scanned code is in the address, and leaves it at once: it must not be asked about again. */
function takeCodeInAddress(): string | undefined {
  const code = readCode(location.hash.slice(1));
  if (code) history.replaceState(null, "", "/devices");
  return code;
}

export function ClaimForm() {
  const text = devicesText().claim;
  const [code, setCode] = useState(takeCodeInAddress);
  const [isMalformed, setMalformed] = useState(false);
  useWindowEvent("hashchange", () => setCode(takeCodeInAddress()));

  function submit(event: SubmitEvent) {
    event.preventDefault();
    const typed = readCode(
      String(new FormData(event.currentTarget as HTMLFormElement).get("code")),
    );
    setMalformed(!typed);
    setCode(typed);
  }

  return (
    <section class="card stack" aria-labelledby="claim">
      <h2 id="claim">{text.heading}</h2>
      <form class="cluster" onSubmit={submit}>
        <input
          class="input"
          name="code"
          aria-label={text.field}
          placeholder="XXXX-XXXX"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
        />
        <button class="button">{text.action}</button>
      </form>
      {isMalformed && (
        <p class="error" role="alert">
          {text.malformed}
        </p>
      )}
      {code && <Asking key={code} code={code} onClose={() => setCode(undefined)} />}
    </section>
  );
}
