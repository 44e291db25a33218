import { useState } from "preact/hooks";
import { api } from "../../../browser";
import type { GameSession } from "../../../play/session/session";
import { problemText } from "../../../text/problems";
import { Button } from "../../../ui/button";
import { icons } from "../../../ui/icons";
import { dialogText } from "./text";

/** Makes a race of a finished game's board. */
export function Challenge({ session }: { session: GameSession }) {
  const text = dialogText().challenge;
  const game = session.game.value;
  const [isBusy, setBusy] = useState(false);
  const [fault, setFault] = useState("");
  if (!game.score) return null;

  async function challenge() {
    setBusy(true);
    const delivered = await session.catchUp();
    const answer = delivered.ok ? await api.createRace({ fromGame: game.id }) : delivered;
    setBusy(false);
    if (answer.ok) location.assign(`/r/${answer.value.id}`);
    else setFault(problemText(answer.refusal));
  }

  return (
    <div class="cluster">
      <Button icon={icons.trophy} disabled={isBusy} onClick={challenge}>
        {text.action}
      </Button>
      <p class={fault ? "error small" : "muted small"} aria-live="polite">
        {fault || text.about}
      </p>
    </div>
  );
}
