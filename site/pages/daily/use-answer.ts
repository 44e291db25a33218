import { useEffect, useState } from "preact/hooks";
import { type Answer, isRetryable } from "../../../core/client/answer";
import { network } from "../../browser";

/** Reads something whenever its inputs change, and again after a passing fault. */
export function useAnswer<Value>(read: () => Promise<Answer<Value>> | null, inputs: unknown[]) {
  const [answer, setAnswer] = useState<Answer<Value>>();
  useEffect(() => {
    let isWanted = true;
    async function ask(): Promise<void> {
      const answered = isWanted && (await read());
      if (!answered || !isWanted) return;
      setAnswer(answered);
      if (!answered.ok && isRetryable(answered.refusal)) await network.whenWorthTrying().then(ask);
    }
    void ask();
    return () => void (isWanted = false);
  }, inputs);
  return answer;
}
