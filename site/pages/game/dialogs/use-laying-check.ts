import { useEffect, useRef, useState } from "preact/hooks";
import { levelOf } from "../../../../core/contract/levels";
import type { Settings } from "../../../../core/contract/settings";
import type { Problem } from "../../../../core/contract/types";
import { layNoGuess } from "../../../play/session/laying";
import { problemText } from "../../../text/problems";

/** A corner, a side and the middle leave different room round the first cell. */
async function problemWith(rules: Settings): Promise<Problem | null> {
  if (!rules.noGuess || levelOf(rules) !== "custom") return null;
  const middle = { row: rules.height >> 1, column: rules.width >> 1 };
  for (const start of [middle, { row: 0, column: 0 }, { ...middle, row: 0 }]) {
    const laid = await layNoGuess(rules, start);
    if (!laid.ok) return laid.refusal;
  }
  return null;
}

/** Tries a custom no-guess board out, so that one which cannot be laid is refused before the game. */
export function useLayingCheck() {
  const [isBusy, setBusy] = useState(false);
  const [fault, setFault] = useState("");
  /** Rises whenever an answer that is on its way is no longer wanted. */
  const turn = useRef(0);
  useEffect(() => () => void turn.current++, []);

  function forget() {
    turn.current++;
    setBusy(false);
    setFault("");
  }

  async function check(rules: Settings, onPossible: () => void) {
    forget();
    const asked = turn.current;
    setBusy(true);
    const problem = await problemWith(rules);
    if (asked !== turn.current) return;
    setBusy(false);
    if (problem) setFault(problemText(problem));
    else onPossible();
  }

  return { isBusy, fault, check, forget };
}
