import { useEffect, useState } from "preact/hooks";
import { isRetryable } from "../../../core/client/answer";
import type { Pairing } from "../../../core/contract/ledger";
import type { Problem } from "../../../core/contract/types";
import { judgeClaim, offerCode } from "../../sync/ledger/devices";
import { ledgerSync } from "../../ledger-sync";
import { problemText } from "../../text/problems";
import { Button } from "../../ui/button";
import { ConfirmButton } from "../../ui/confirm-button";
import { Dialog } from "../../ui/dialog";
import { notify } from "../../ui/notices";
import { QrCode } from "../../ui/share";
import { devicesText } from "./text";
import { usePolling } from "./use-polling";

function Code({ code }: { code: string }) {
  const text = devicesText().offer;
  return (
    <>
      <p>{text.how({ address: `${location.host}/devices` })}</p>
      <div class="cluster device-code">
        <QrCode url={`${location.origin}/devices#${code}`} label={text.action} />
        <output aria-label={text.code}>{`${code.slice(0, 4)}-${code.slice(4)}`}</output>
      </div>
      <p class="muted small">{text.lasts}</p>
    </>
  );
}

/** Shows a code, and asks whether to allow the device that claims it. */
export function Offer({ onClose }: { onClose(): void }) {
  const text = devicesText().offer;
  const [code, setCode] = useState<string | null>(null);
  const [claim, setClaim] = useState<Pairing["claim"]>(null);
  const [problem, setProblem] = useState<Problem | null>(null);

  function fail(refusal: Problem) {
    setProblem(refusal);
    if (isRetryable(refusal)) return;
    setCode(null);
    setClaim(null);
  }

  async function begin() {
    setProblem(null);
    const offered = await offerCode(ledgerSync);
    if (offered.ok) setCode(offered.value);
    else fail(offered.refusal);
  }

  async function judge(allows: boolean) {
    const judged = await judgeClaim(ledgerSync, code!, allows);
    if (!judged.ok) return fail(judged.refusal);
    if (allows) notify(text.done({ device: claim!.label }));
    onClose();
  }

  /** A code that nobody can see must not be left waiting for a verdict. */
  function close() {
    if (code) void judgeClaim(ledgerSync, code, false);
    onClose();
  }

  useEffect(() => void begin(), []);
  usePolling(code, async (offered) => {
    const seen = await judgeClaim(ledgerSync, offered);
    if (!seen.ok) return fail(seen.refusal);
    setProblem(null);
    setClaim(seen.value.claim);
  });

  return (
    <Dialog title={text.action} onClose={close}>
      {code && !claim && <Code code={code} />}
      {claim && (
        <>
          <p role="alert">
            <strong>{text.asks({ device: claim.label })}</strong>{" "}
            {text.check({ digits: claim.check })}
          </p>
          <div class="cluster dialog-actions">
            <Button onClick={() => judge(false)}>{text.refuse}</Button>
            <ConfirmButton onConfirm={() => judge(true)}>{text.allow}</ConfirmButton>
          </div>
        </>
      )}
      {problem && (
        <p class="error" role="alert">
          {problem.code === "not_found" ? text.expired : problemText(problem)}
        </p>
      )}
      {problem && !code && <Button onClick={begin}>{text.again}</Button>}
    </Dialog>
  );
}
