import { useState } from "preact/hooks";
import type { Problem } from "../../../core/contract/types";
import type { Result } from "../../../core/domain/result";
import { Button } from "../../ui/button";
import { Confirm } from "../../ui/dialog";
import { notifyProblem } from "../../ui/notices";

interface AskedFirstProps {
  action: string;
  title?: string;
  cost: string;
  work(): Promise<Result<unknown, Problem>>;
  onDone?(): void;
}

/** A button for what cannot be taken back. */
export function AskedFirst({ action, title = `${action}?`, cost, work, onDone }: AskedFirstProps) {
  const [state, setState] = useState<"idle" | "asking" | "working">("idle");

  async function goAhead() {
    setState("working");
    const outcome = await work();
    setState("idle");
    if (outcome.ok) onDone?.();
    else notifyProblem(outcome.refusal);
  }

  return (
    <>
      <Button disabled={state === "working"} onClick={() => setState("asking")}>
        {action}
      </Button>
      {state === "asking" && (
        <Confirm title={title} action={action} onConfirm={goAhead} onClose={() => setState("idle")}>
          {cost}
        </Confirm>
      )}
    </>
  );
}
