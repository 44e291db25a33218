import { useState } from "preact/hooks";
import type { Problem } from "../../core/contract/types";
import type { Result } from "../../core/domain/result";
import { Button } from "./button";
import { Confirm } from "./dialog";
import { icons } from "./icons";
import { notifyProblem } from "./notices";

interface ConfirmedProps<Value> {
  words: { action: string; cost: string };
  icon?: string;
  call(): Promise<Result<Value, Problem>>;
  onDone?(value: Value): void;
}

/** A button that ends something for good, and so asks first. */
export function Confirmed<Value>({
  words,
  icon = icons.close,
  call,
  onDone,
}: ConfirmedProps<Value>) {
  const [isAsking, setAsking] = useState(false);
  async function goAhead() {
    const answer = await call();
    if (answer.ok) onDone?.(answer.value);
    else notifyProblem(answer.refusal);
  }
  return (
    <>
      <Button look="quiet" icon={icon} onClick={() => setAsking(true)}>
        {words.action}
      </Button>
      {isAsking && (
        <Confirm
          title={words.action}
          action={words.action}
          onConfirm={goAhead}
          onClose={() => setAsking(false)}
        >
          {words.cost}
        </Confirm>
      )}
    </>
  );
}
